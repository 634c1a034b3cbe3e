meta:
  id: gbx_unlimiter_parameter
  title: TMUnlimiter trigger parameter
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  One change that a TMUnlimiter trigger makes to the car or the world. The action
  decides what kind of value follows. Most actions are named after a field of the
  game's vehicle tuning, and those that start with `reset` undo a change.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
-webide-representation: '{operation} {action}'
-unseen: true
seq:
  - id: action
    -orig-id: ParameterName
    type: u4
    enum: action
  - id: operation
    type: u1
    enum: operation
  - id: flag
    type: u1
    if: takes_flag
  - id: text
    type: gbx_common::text
    if: takes_text
  - id: integer
    type: u4
    if: takes_integer and not is_scaling
  - id: list
    type: floats
    if: takes_list and not is_scaling
  - id: curve
    type: curve
    if: takes_curve and not is_scaling
  - id: real
    type: f4
    if: >-
      not (takes_nothing or takes_flag or takes_text) and
      (is_scaling or not (takes_integer or takes_list or takes_curve))
    doc: The new value, or the factor that a number, list or curve is multiplied by.
instances:
  is_scaling:
    value: operation == operation::multiply
  takes_nothing:
    value: >-
      (action.to_i >= 29 and action.to_i <= 55) or
      (action.to_i >= 259 and action.to_i <= 452) or
      (action.to_i >= 454 and action.to_i <= 455) or
      action.to_i >= 460
    doc: Resets and switches. Actions beyond the known ones are assumed to take nothing too.
  takes_flag:
    value: >-
      action == action::is_fake_engine or action == action::no_steer_slow_down_when_slipping
  takes_text:
    value: >-
      action == action::execute_parameter_set or action == action::execute_script or
      action == action::block_group_make_visible or action == action::block_group_make_invisible or
      action == action::block_group_make_collidable or action == action::block_group_make_non_collidable or
      action == action::set_vehicle_tuning_by_name or action == action::transform
  takes_integer:
    value: >-
      action == action::air_control_duration or action == action::gear_count or
      action == action::m5_keep_no_steer_slow_down_when_slipping_duration or
      action == action::m5_keep_sliding_accel_duration or
      action == action::m5_keep_steer_slow_down_duration or
      action == action::m5_lateral_contact_slow_down_duration or
      action == action::m6_after_burnout_duration or action == action::m6_burnout_duration or
      action == action::min_gear or action == action::shock_model or
      action == action::steer_duration_before_steer_slow_down or action == action::steer_model or
      action == action::steer_slow_down_fade_in_duration or
      action == action::steer_slow_down_fade_out_duration or action == action::tire_material or
      action == action::set_vehicle_tuning_by_index
  takes_list:
    value: >-
      action == action::m6_gear_ratio or action == action::m6_max_rpm_by_gear or
      action == action::m6_min_rpm_by_gear or action == action::m6_rpm_computed_on_gear_down or
      action == action::m6_rpm_delta or action == action::m6_rpm_wanted_on_gear_up
  takes_curve:
    value: >-
      action == action::acceleration_curve or action == action::steer_drive_torque or
      action == action::max_side_friction or action == action::water_rebound_from_speed_ratio or
      action == action::accel_curve_rear_gear or action == action::air_control_z_coef_from_angular_speed or
      action == action::brake_heat_speed_from_f_brake or action == action::lateral_contact_slow_down or
      action == action::m4_accel_from_slip_angle or action == action::m4_max_friction_force_from_speed or
      action == action::m4_max_friction_torque_from_speed or
      action == action::m4_steer_radius_coef_from_slip_angle or
      action == action::m4_steer_radius_from_speed or action == action::m5_slipping_accel_curve or
      action == action::m5_smooth_input_steer_duration_from_speed or
      action == action::m5_steer_coef_from_speed or action == action::m6_burnout_lateral_speed or
      action == action::m6_burnout_radius or action == action::m6_burnout_rollover_from_speed or
      action == action::m6_donut_rollover_from_speed or
      action == action::m6_rollover_lateral_from_speed_ratio or
      action == action::modulation_from_wheel_compression or action == action::rollover_lateral or
      action == action::rollover_lateral_from_angle or action == action::steer_slow_down or
      action == action::visual_steer_angle_from_speed or
      action == action::water_bump_slow_down_from_speed_ratio or
      action == action::water_friction_from_speed or action == action::water_splash_from_speed
types:
  short_form:
    doc: A parameter in a map made for release 1.3, which has only the first actions and no operation.
    -webide-representation: '{action}'
    -unseen: true
    seq:
      - id: action
        -orig-id: FunctionIndex
        type: u1
        enum: action
      - id: len_text
        type: u1
        if: takes_text
      - id: text
        size: len_text
        if: takes_text
        doc: UTF-8.
      - id: real
        type: f4
        if: not takes_text
    instances:
      takes_text:
        value: >-
          action == action::execute_parameter_set or action == action::execute_script or
          action == action::block_group_make_visible or action == action::block_group_make_invisible or
          action == action::block_group_make_collidable or action == action::block_group_make_non_collidable
  floats:
    doc: Floats with their count.
    -unseen: true
    seq:
      - id: num_values
        type: u4
      - id: values
        type: f4
        repeat: expr
        repeat-expr: num_values
  curve:
    doc: A function given by points. It is a node with neither an index nor a class id.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Function/CFuncKeysReal.chunkl
    -orig-id: CFuncKeysReal
    -unseen: true
    seq:
      - id: chunks
        type: curve_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  curve_chunk:
    doc: |
      One chunk of a curve, or the terminator. 0x05002001 has the x of each point,
      0x05002003 a name, and the others the y of each point.
    -webide-representation: '{chunk_id:hex} {body}'
    -unseen: true
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x05002001: floats
            0x05002003: gbx_common::id
            0x0501a000: floats
            0x0501a001: curve_values(false)
            0x0501a002: curve_values(true)
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  curve_values:
    doc: The y of each point of a curve, and how the points are joined.
    -unseen: true
    params:
      - id: has_tangents
        type: bool
    seq:
      - id: ys
        type: floats
      - id: interpolation
        -orig-id: RealInterp
        type: u4
        enum: interpolation
      - id: has_start_tangent
        -orig-id: ForceTangentMinX
        type: u4
        if: has_tangents
      - id: has_end_tangent
        -orig-id: ForceTangentMaxX
        type: u4
        if: has_tangents
      - id: start_tangent
        type: f4
        if: has_tangents
      - id: end_tangent
        type: f4
        if: has_tangents
enums:
  operation:
    0: execute
    1: assign
    2: multiply
  interpolation:
    0: stepped
    1: linear
    2: hermite
    3: smooth_step
  action:
    0: gravity_ground
    1: gravity_air
    2: speed_clamp
    3: max_speed_forward
    4: max_speed_backward
    5: yellow_boost_multiplier
    6: red_boost_multiplier
    7: yellow_boost_duration
    8: red_boost_duration
    9: acceleration_curve
    10: brake_max
    11: linear_fluid_friction_multiplier
    12: steer_drive_torque
    13: slope_speed_gain_limit
    14: body_friction_with_concrete_multiplier
    15: body_friction_with_metal_multiplier
    16: max_side_friction
    17: ground_slow_down_base_value
    18: ground_slow_down_multiplier
    19: brake_max_dynamic
    20: water_rebound_from_speed_ratio
    21: angular_fluid_friction_first_multiplier
    22: angular_fluid_friction_second_multiplier
    23: scale
    24: engine_pitch
    25: engine_volume
    26: add_linear_speed_x
    27: add_linear_speed_y
    28: add_linear_speed_z
    29: reset_everything
    30: reset_gravity_ground
    31: reset_gravity_air
    32: reset_speed_clamp
    33: reset_max_speed_forward
    34: reset_max_speed_backward
    35: reset_yellow_boost_multiplier
    36: reset_red_boost_multiplier
    37: reset_yellow_boost_duration
    38: reset_red_boost_duration
    39: reset_acceleration_curve
    40: reset_brake_max
    41: reset_linear_fluid_friction_multiplier
    42: reset_steer_drive_torque
    43: reset_slope_speed_gain_limit
    44: reset_body_friction_with_concrete_multiplier
    45: reset_body_friction_with_metal_multiplier
    46: reset_max_side_friction
    47: reset_ground_slow_down_base_value
    48: reset_ground_slow_down_multiplier
    49: reset_brake_max_dynamic
    50: reset_water_rebound_from_speed_ratio
    51: reset_angular_fluid_friction_first_multiplier
    52: reset_angular_fluid_friction_second_multiplier
    53: reset_scale
    54: reset_engine_pitch
    55: reset_engine_volume
    56: execute_parameter_set
    57: execute_script
    58: display_media_tracker_clip
    59: block_group_make_visible
    60: block_group_make_invisible
    61: block_group_make_collidable
    62: block_group_make_non_collidable
    63: set_gravity_force_x
    64: set_gravity_force_y
    65: set_gravity_force_z
    66: absorb_tension
    67: absorbing_val_ka
    68: absorbing_val_ki
    69: absorbing_val_max
    70: absorbing_val_min
    71: absorbing_val_rest
    72: accel_curve_rear_gear
    73: air_control_duration
    74: air_control_z_coef_from_angular_speed
    75: angular_speed_clamp
    76: angular_speed_impulse_scale
    77: angular_speed_y_impulse_blend
    78: axial_slope_adherence_max
    79: axial_slope_adherence_min
    80: body_rest_coef_concrete
    81: body_rest_coef_metal
    82: brake_base
    83: brake_coef
    84: brake_heat_speed_from_f_brake
    85: cm_aft_fore
    86: cm_down_up
    87: debug_absorb_coef
    88: unknown_18
    89: unknown_1c
    90: unknown_1d8
    91: unknown_20
    92: unknown_28
    93: unknown_33c
    94: unknown_340
    95: unknown_344
    96: unknown_348
    97: unknown_34c
    98: unknown_358
    99: unknown_35c
    100: unknown_360
    101: unknown_384
    102: unknown_38
    103: unknown_398
    104: unknown_39c
    105: unknown_3a0
    106: unknown_3a4
    107: unknown_3a8
    108: unknown_3c
    109: unknown_50
    110: unknown_54
    111: gear_count
    112: gliding_gravity_coef
    113: inertia_half_diag_x
    114: inertia_half_diag_y
    115: inertia_half_diag_z
    116: inertia_mass
    117: is_fake_engine
    118: jump_impulse_val
    119: lateral_contact_slow_down
    120: lateral_slope_adherence_max
    121: lateral_slope_adherence_min
    122: limit_to_max_speed_force
    123: linear_speed2_positive_delta_max
    124: m4_accel_from_slip_angle
    125: m4_lateral_friction_force
    126: m4_lateral_friction_square_force
    127: m4_lateral_friction_square_torque
    128: m4_lateral_friction_torque
    129: m4_leave_slipping_speed
    130: m4_max_friction_force_from_speed
    131: m4_max_friction_force_when_slipping_coef
    132: m4_max_friction_torque_from_speed
    133: m4_max_friction_torque_when_slipping_coef
    134: m4_slip_angle_speed
    135: m4_steer_angle_when_slipping_max
    136: m4_steer_radius_coef_from_slip_angle
    137: m4_steer_radius_from_speed
    138: m4_steer_radius_when_slipping_coef
    139: m4_steer_torque_coef
    140: m5_accel_slip_coef_max
    141: m5_keep_no_steer_slow_down_when_slipping_duration
    142: m5_keep_sliding_accel_duration
    143: m5_keep_steer_slow_down_duration
    144: m5_lateral_contact_slow_down_duration
    145: m5_max_axial_rollover_torque
    146: m5_slipping_accel_curve
    147: m5_slipping_accel_curve_coef
    148: m5_smooth_input_steer_duration_from_speed
    149: m5_steer_coef_from_speed
    150: m6_after_burnout_acc_mod
    151: m6_after_burnout_duration
    152: m6_after_burnout_impulse
    153: m6_air_rpm_acc
    154: m6_air_rpm_deadening
    155: m6_brake_max_dynamic_rear
    156: m6_brake_max_rear
    157: m6_brake_modulation_when_slipping
    158: m6_brake_smoke_intensity
    159: m6_burnout_acc_mod
    160: m6_burnout_center_force_coeff2
    161: m6_burnout_center_force_coeff
    162: m6_burnout_duration
    163: m6_burnout_fric_mod
    164: m6_burnout_lateral_speed
    165: m6_burnout_lateral_speed_coeff
    166: m6_burnout_lateral_speed_max
    167: m6_burnout_radius
    168: m6_burnout_radius_max
    169: m6_burnout_rollover_from_speed
    170: m6_burnout_rpm_acc
    171: m6_burnout_smoke_intensity
    172: m6_burnout_smoke_velocity
    173: m6_burnout_steer_coeff2
    174: m6_burnout_steer_coeff3
    175: m6_burnout_steer_coeff4
    176: m6_burnout_steer_coeff
    177: m6_burnout_wheel_angular_rotation
    178: m6_donut_rollover_from_speed
    179: m6_force_epsilon
    180: m6_friction_modulation_when_slip_n_brake
    181: m6_gear_ratio
    182: m6_inertial_mass
    183: m6_inertial_torque_modulation_x
    184: m6_inertial_torque_modulation_z
    185: m6_max_diff_btw_ground_normal
    186: m6_max_diff_btwn_propulsion_and_speed
    187: m6_max_neg_angle4_burnout
    188: m6_max_pos_angle4_burnout
    189: m6_max_rpm_by_gear
    190: m6_max_rpm
    191: m6_max_speed4_burnout
    192: m6_min_rpm_by_gear
    193: m6_min_speed4_burnout
    194: m6_rollover_lateral_from_speed_ratio
    195: m6_rpm_computed_on_gear_down
    196: m6_rpm_delta
    197: m6_rpm_gain_coef_on_gear_down
    198: m6_rpm_gain_on_take_off
    199: m6_rpm_loss_coef_on_gear_up
    200: m6_rpm_loss_on_take_off_finished
    201: m6_rpm_wanted_on_gear_up
    202: m6_speed_limit_neg_for_take_off_front
    203: m6_speed_limit_neg_for_take_off_rear
    204: m6_speed_limit_positive_for_take_off_front
    205: m6_speed_limit_positive_for_take_off_rear
    206: mass
    207: max_angular_speed_y_air_control
    208: max_dist_per_step
    209: max_side_friction_blend_coef
    210: max_side_friction_sliding
    211: min_gear
    212: modulation_from_wheel_compression
    213: no_steer_slow_down_when_slipping
    214: rel_speed_mult_coef
    215: rollover_axial
    216: rollover_lateral
    217: rollover_lateral_from_angle
    218: rubber_ball_elasticity
    219: shock_model
    220: side_friction1
    221: side_friction2
    222: slip_angle_force_coef1
    223: slip_angle_force_coef2
    224: slip_angle_force_max
    225: sound_engine_volume
    226: sound_impact_volume
    227: sound_skid_concrete_volume
    228: sound_skid_sand_volume
    229: steer_angle_max
    230: steer_duration_before_steer_slow_down
    231: steer_ground_torque
    232: steer_ground_torque_slipping_coef
    233: steer_low_speed
    234: steer_max_blend
    235: steer_model
    236: steer_radius_coef
    237: steer_radius_min
    238: steer_slow_down
    239: steer_slow_down_coef
    240: steer_slow_down_fade_in_duration
    241: steer_slow_down_fade_out_duration
    242: steer_speed
    243: tire_material
    244: twist_angle
    245: vibration_period_speed_coef
    246: visual_steer_angle_from_speed
    247: water_angular_friction
    248: water_angular_friction_sq
    249: water_bump_min_speed
    250: water_bump_slow_down_from_speed_ratio
    251: water_friction_from_speed
    252: water_gravity
    253: water_rebound_min_h_speed
    254: water_splash_from_speed
    255: wheel_friction_coef_concrete
    256: wheel_friction_coef_metal
    257: wheel_rest_coef_concrete
    258: wheel_rest_coef_metal
    259: reset_gravity_force
    260: reset_absorb_tension
    261: reset_absorbing_val_ka
    262: reset_absorbing_val_ki
    263: reset_absorbing_val_max
    264: reset_absorbing_val_min
    265: reset_absorbing_val_rest
    266: reset_accel_curve_rear_gear
    267: reset_air_control_duration
    268: reset_air_control_z_coef_from_angular_speed
    269: reset_angular_speed_clamp
    270: reset_angular_speed_impulse_scale
    271: reset_angular_speed_y_impulse_blend
    272: reset_axial_slope_adherence_max
    273: reset_axial_slope_adherence_min
    274: reset_body_rest_coef_concrete
    275: reset_body_rest_coef_metal
    276: reset_brake_base
    277: reset_brake_coef
    278: reset_brake_heat_speed_from_f_brake
    279: reset_cm_aft_fore
    280: reset_cm_down_up
    281: reset_debug_absorb_coef
    282: reset_unknown_18
    283: reset_unknown_1c
    284: reset_unknown_1d8
    285: reset_unknown_20
    286: reset_unknown_28
    287: reset_unknown_33c
    288: reset_unknown_340
    289: reset_unknown_344
    290: reset_unknown_348
    291: reset_unknown_34c
    292: reset_unknown_358
    293: reset_unknown_35c
    294: reset_unknown_360
    295: reset_unknown_384
    296: reset_unknown_38
    297: reset_unknown_398
    298: reset_unknown_39c
    299: reset_unknown_3a0
    300: reset_unknown_3a4
    301: reset_unknown_3a8
    302: reset_unknown_3c
    303: reset_unknown_50
    304: reset_unknown_54
    305: reset_gear_count
    306: reset_gliding_gravity_coef
    307: reset_inertia_half_diag_x
    308: reset_inertia_half_diag_y
    309: reset_inertia_half_diag_z
    310: reset_inertia_mass
    311: reset_is_fake_engine
    312: reset_jump_impulse_val
    313: reset_lateral_contact_slow_down
    314: reset_lateral_slope_adherence_max
    315: reset_lateral_slope_adherence_min
    316: reset_limit_to_max_speed_force
    317: reset_linear_speed2_positive_delta_max
    318: reset_m4_accel_from_slip_angle
    319: reset_m4_lateral_friction_force
    320: reset_m4_lateral_friction_square_force
    321: reset_m4_lateral_friction_square_torque
    322: reset_m4_lateral_friction_torque
    323: reset_m4_leave_slipping_speed
    324: reset_m4_max_friction_force_from_speed
    325: reset_m4_max_friction_force_when_slipping_coef
    326: reset_m4_max_friction_torque_from_speed
    327: reset_m4_max_friction_torque_when_slipping_coef
    328: reset_m4_slip_angle_speed
    329: reset_m4_steer_angle_when_slipping_max
    330: reset_m4_steer_radius_coef_from_slip_angle
    331: reset_m4_steer_radius_from_speed
    332: reset_m4_steer_radius_when_slipping_coef
    333: reset_m4_steer_torque_coef
    334: reset_m5_accel_slip_coef_max
    335: reset_m5_keep_no_steer_slow_down_when_slipping_duration
    336: reset_m5_keep_sliding_accel_duration
    337: reset_m5_keep_steer_slow_down_duration
    338: reset_m5_lateral_contact_slow_down_duration
    339: reset_m5_max_axial_rollover_torque
    340: reset_m5_slipping_accel_curve
    341: reset_m5_slipping_accel_curve_coef
    342: reset_m5_smooth_input_steer_duration_from_speed
    343: reset_m5_steer_coef_from_speed
    344: reset_m6_after_burnout_acc_mod
    345: reset_m6_after_burnout_duration
    346: reset_m6_after_burnout_impulse
    347: reset_m6_air_rpm_acc
    348: reset_m6_air_rpm_deadening
    349: reset_m6_brake_max_dynamic_rear
    350: reset_m6_brake_max_rear
    351: reset_m6_brake_modulation_when_slipping
    352: reset_m6_brake_smoke_intensity
    353: reset_m6_burnout_acc_mod
    354: reset_m6_burnout_center_force_coeff2
    355: reset_m6_burnout_center_force_coeff
    356: reset_m6_burnout_duration
    357: reset_m6_burnout_fric_mod
    358: reset_m6_burnout_lateral_speed
    359: reset_m6_burnout_lateral_speed_coeff
    360: reset_m6_burnout_lateral_speed_max
    361: reset_m6_burnout_radius
    362: reset_m6_burnout_radius_max
    363: reset_m6_burnout_rollover_from_speed
    364: reset_m6_burnout_rpm_acc
    365: reset_m6_burnout_smoke_intensity
    366: reset_m6_burnout_smoke_velocity
    367: reset_m6_burnout_steer_coeff2
    368: reset_m6_burnout_steer_coeff3
    369: reset_m6_burnout_steer_coeff4
    370: reset_m6_burnout_steer_coeff
    371: reset_m6_burnout_wheel_angular_rotation
    372: reset_m6_donut_rollover_from_speed
    373: reset_m6_force_epsilon
    374: reset_m6_friction_modulation_when_slip_n_brake
    375: reset_m6_gear_ratio
    376: reset_m6_inertial_mass
    377: reset_m6_inertial_torque_modulation_x
    378: reset_m6_inertial_torque_modulation_z
    379: reset_m6_max_diff_btw_ground_normal
    380: reset_m6_max_diff_btwn_propulsion_and_speed
    381: reset_m6_max_neg_angle4_burnout
    382: reset_m6_max_pos_angle4_burnout
    383: reset_m6_max_rpm_by_gear
    384: reset_m6_max_rpm
    385: reset_m6_max_speed4_burnout
    386: reset_m6_min_rpm_by_gear
    387: reset_m6_min_speed4_burnout
    388: reset_m6_rollover_lateral_from_speed_ratio
    389: reset_m6_rpm_computed_on_gear_down
    390: reset_m6_rpm_delta
    391: reset_m6_rpm_gain_coef_on_gear_down
    392: reset_m6_rpm_gain_on_take_off
    393: reset_m6_rpm_loss_coef_on_gear_up
    394: reset_m6_rpm_loss_on_take_off_finished
    395: reset_m6_rpm_wanted_on_gear_up
    396: reset_m6_speed_limit_neg_for_take_off_front
    397: reset_m6_speed_limit_neg_for_take_off_rear
    398: reset_m6_speed_limit_positive_for_take_off_front
    399: reset_m6_speed_limit_positive_for_take_off_rear
    400: reset_mass
    401: reset_max_angular_speed_y_air_control
    402: reset_max_dist_per_step
    403: reset_max_side_friction_blend_coef
    404: reset_max_side_friction_sliding
    405: reset_min_gear
    406: reset_modulation_from_wheel_compression
    407: reset_no_steer_slow_down_when_slipping
    408: reset_rel_speed_mult_coef
    409: reset_rollover_axial
    410: reset_rollover_lateral
    411: reset_rollover_lateral_from_angle
    412: reset_rubber_ball_elasticity
    413: reset_shock_model
    414: reset_side_friction1
    415: reset_side_friction2
    416: reset_slip_angle_force_coef1
    417: reset_slip_angle_force_coef2
    418: reset_slip_angle_force_max
    419: reset_sound_engine_volume
    420: reset_sound_impact_volume
    421: reset_sound_skid_concrete_volume
    422: reset_sound_skid_sand_volume
    423: reset_steer_angle_max
    424: reset_steer_duration_before_steer_slow_down
    425: reset_steer_ground_torque
    426: reset_steer_ground_torque_slipping_coef
    427: reset_steer_low_speed
    428: reset_steer_max_blend
    429: reset_steer_model
    430: reset_steer_radius_coef
    431: reset_steer_radius_min
    432: reset_steer_slow_down
    433: reset_steer_slow_down_coef
    434: reset_steer_slow_down_fade_in_duration
    435: reset_steer_slow_down_fade_out_duration
    436: reset_steer_speed
    437: reset_tire_material
    438: reset_twist_angle
    439: reset_vibration_period_speed_coef
    440: reset_visual_steer_angle_from_speed
    441: reset_water_angular_friction
    442: reset_water_angular_friction_sq
    443: reset_water_bump_min_speed
    444: reset_water_bump_slow_down_from_speed_ratio
    445: reset_water_friction_from_speed
    446: reset_water_gravity
    447: reset_water_rebound_min_h_speed
    448: reset_water_splash_from_speed
    449: reset_wheel_friction_coef_concrete
    450: reset_wheel_friction_coef_metal
    451: reset_wheel_rest_coef_concrete
    452: reset_wheel_rest_coef_metal
    453: set_day_time
    454: enable_dynamic_day_time
    455: disable_dynamic_day_time
    456: set_dynamic_day_time_flow_speed
    457: set_vehicle_tuning_by_index
    458: set_vehicle_tuning_by_name
    459: transform
    460: reset_vehicle_tuning_parameters
    461: reset_vehicle_tuning
    462: reset_transform
    463: reset_vehicle_everything
    464: disable_free_wheeling
    465: enable_free_wheeling
    466: reset_vehicle_materials
