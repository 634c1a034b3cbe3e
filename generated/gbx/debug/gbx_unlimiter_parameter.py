# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxUnlimiterParameter(runtime.AnyNode):
    """One change that a TMUnlimiter trigger makes to the car or the world. The action
    decides what kind of value follows. Most actions are named after a field of the
    game's vehicle tuning, and those that start with `reset` undo a change.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
    """

    class Action(IntEnum):
        gravity_ground = 0
        gravity_air = 1
        speed_clamp = 2
        max_speed_forward = 3
        max_speed_backward = 4
        yellow_boost_multiplier = 5
        red_boost_multiplier = 6
        yellow_boost_duration = 7
        red_boost_duration = 8
        acceleration_curve = 9
        brake_max = 10
        linear_fluid_friction_multiplier = 11
        steer_drive_torque = 12
        slope_speed_gain_limit = 13
        body_friction_with_concrete_multiplier = 14
        body_friction_with_metal_multiplier = 15
        max_side_friction = 16
        ground_slow_down_base_value = 17
        ground_slow_down_multiplier = 18
        brake_max_dynamic = 19
        water_rebound_from_speed_ratio = 20
        angular_fluid_friction_first_multiplier = 21
        angular_fluid_friction_second_multiplier = 22
        scale = 23
        engine_pitch = 24
        engine_volume = 25
        add_linear_speed_x = 26
        add_linear_speed_y = 27
        add_linear_speed_z = 28
        reset_everything = 29
        reset_gravity_ground = 30
        reset_gravity_air = 31
        reset_speed_clamp = 32
        reset_max_speed_forward = 33
        reset_max_speed_backward = 34
        reset_yellow_boost_multiplier = 35
        reset_red_boost_multiplier = 36
        reset_yellow_boost_duration = 37
        reset_red_boost_duration = 38
        reset_acceleration_curve = 39
        reset_brake_max = 40
        reset_linear_fluid_friction_multiplier = 41
        reset_steer_drive_torque = 42
        reset_slope_speed_gain_limit = 43
        reset_body_friction_with_concrete_multiplier = 44
        reset_body_friction_with_metal_multiplier = 45
        reset_max_side_friction = 46
        reset_ground_slow_down_base_value = 47
        reset_ground_slow_down_multiplier = 48
        reset_brake_max_dynamic = 49
        reset_water_rebound_from_speed_ratio = 50
        reset_angular_fluid_friction_first_multiplier = 51
        reset_angular_fluid_friction_second_multiplier = 52
        reset_scale = 53
        reset_engine_pitch = 54
        reset_engine_volume = 55
        execute_parameter_set = 56
        execute_script = 57
        display_media_tracker_clip = 58
        block_group_make_visible = 59
        block_group_make_invisible = 60
        block_group_make_collidable = 61
        block_group_make_non_collidable = 62
        set_gravity_force_x = 63
        set_gravity_force_y = 64
        set_gravity_force_z = 65
        absorb_tension = 66
        absorbing_val_ka = 67
        absorbing_val_ki = 68
        absorbing_val_max = 69
        absorbing_val_min = 70
        absorbing_val_rest = 71
        accel_curve_rear_gear = 72
        air_control_duration = 73
        air_control_z_coef_from_angular_speed = 74
        angular_speed_clamp = 75
        angular_speed_impulse_scale = 76
        angular_speed_y_impulse_blend = 77
        axial_slope_adherence_max = 78
        axial_slope_adherence_min = 79
        body_rest_coef_concrete = 80
        body_rest_coef_metal = 81
        brake_base = 82
        brake_coef = 83
        brake_heat_speed_from_f_brake = 84
        cm_aft_fore = 85
        cm_down_up = 86
        debug_absorb_coef = 87
        unknown_18 = 88
        unknown_1c = 89
        unknown_1d8 = 90
        unknown_20 = 91
        unknown_28 = 92
        unknown_33c = 93
        unknown_340 = 94
        unknown_344 = 95
        unknown_348 = 96
        unknown_34c = 97
        unknown_358 = 98
        unknown_35c = 99
        unknown_360 = 100
        unknown_384 = 101
        unknown_38 = 102
        unknown_398 = 103
        unknown_39c = 104
        unknown_3a0 = 105
        unknown_3a4 = 106
        unknown_3a8 = 107
        unknown_3c = 108
        unknown_50 = 109
        unknown_54 = 110
        gear_count = 111
        gliding_gravity_coef = 112
        inertia_half_diag_x = 113
        inertia_half_diag_y = 114
        inertia_half_diag_z = 115
        inertia_mass = 116
        is_fake_engine = 117
        jump_impulse_val = 118
        lateral_contact_slow_down = 119
        lateral_slope_adherence_max = 120
        lateral_slope_adherence_min = 121
        limit_to_max_speed_force = 122
        linear_speed2_positive_delta_max = 123
        m4_accel_from_slip_angle = 124
        m4_lateral_friction_force = 125
        m4_lateral_friction_square_force = 126
        m4_lateral_friction_square_torque = 127
        m4_lateral_friction_torque = 128
        m4_leave_slipping_speed = 129
        m4_max_friction_force_from_speed = 130
        m4_max_friction_force_when_slipping_coef = 131
        m4_max_friction_torque_from_speed = 132
        m4_max_friction_torque_when_slipping_coef = 133
        m4_slip_angle_speed = 134
        m4_steer_angle_when_slipping_max = 135
        m4_steer_radius_coef_from_slip_angle = 136
        m4_steer_radius_from_speed = 137
        m4_steer_radius_when_slipping_coef = 138
        m4_steer_torque_coef = 139
        m5_accel_slip_coef_max = 140
        m5_keep_no_steer_slow_down_when_slipping_duration = 141
        m5_keep_sliding_accel_duration = 142
        m5_keep_steer_slow_down_duration = 143
        m5_lateral_contact_slow_down_duration = 144
        m5_max_axial_rollover_torque = 145
        m5_slipping_accel_curve = 146
        m5_slipping_accel_curve_coef = 147
        m5_smooth_input_steer_duration_from_speed = 148
        m5_steer_coef_from_speed = 149
        m6_after_burnout_acc_mod = 150
        m6_after_burnout_duration = 151
        m6_after_burnout_impulse = 152
        m6_air_rpm_acc = 153
        m6_air_rpm_deadening = 154
        m6_brake_max_dynamic_rear = 155
        m6_brake_max_rear = 156
        m6_brake_modulation_when_slipping = 157
        m6_brake_smoke_intensity = 158
        m6_burnout_acc_mod = 159
        m6_burnout_center_force_coeff2 = 160
        m6_burnout_center_force_coeff = 161
        m6_burnout_duration = 162
        m6_burnout_fric_mod = 163
        m6_burnout_lateral_speed = 164
        m6_burnout_lateral_speed_coeff = 165
        m6_burnout_lateral_speed_max = 166
        m6_burnout_radius = 167
        m6_burnout_radius_max = 168
        m6_burnout_rollover_from_speed = 169
        m6_burnout_rpm_acc = 170
        m6_burnout_smoke_intensity = 171
        m6_burnout_smoke_velocity = 172
        m6_burnout_steer_coeff2 = 173
        m6_burnout_steer_coeff3 = 174
        m6_burnout_steer_coeff4 = 175
        m6_burnout_steer_coeff = 176
        m6_burnout_wheel_angular_rotation = 177
        m6_donut_rollover_from_speed = 178
        m6_force_epsilon = 179
        m6_friction_modulation_when_slip_n_brake = 180
        m6_gear_ratio = 181
        m6_inertial_mass = 182
        m6_inertial_torque_modulation_x = 183
        m6_inertial_torque_modulation_z = 184
        m6_max_diff_btw_ground_normal = 185
        m6_max_diff_btwn_propulsion_and_speed = 186
        m6_max_neg_angle4_burnout = 187
        m6_max_pos_angle4_burnout = 188
        m6_max_rpm_by_gear = 189
        m6_max_rpm = 190
        m6_max_speed4_burnout = 191
        m6_min_rpm_by_gear = 192
        m6_min_speed4_burnout = 193
        m6_rollover_lateral_from_speed_ratio = 194
        m6_rpm_computed_on_gear_down = 195
        m6_rpm_delta = 196
        m6_rpm_gain_coef_on_gear_down = 197
        m6_rpm_gain_on_take_off = 198
        m6_rpm_loss_coef_on_gear_up = 199
        m6_rpm_loss_on_take_off_finished = 200
        m6_rpm_wanted_on_gear_up = 201
        m6_speed_limit_neg_for_take_off_front = 202
        m6_speed_limit_neg_for_take_off_rear = 203
        m6_speed_limit_positive_for_take_off_front = 204
        m6_speed_limit_positive_for_take_off_rear = 205
        mass = 206
        max_angular_speed_y_air_control = 207
        max_dist_per_step = 208
        max_side_friction_blend_coef = 209
        max_side_friction_sliding = 210
        min_gear = 211
        modulation_from_wheel_compression = 212
        no_steer_slow_down_when_slipping = 213
        rel_speed_mult_coef = 214
        rollover_axial = 215
        rollover_lateral = 216
        rollover_lateral_from_angle = 217
        rubber_ball_elasticity = 218
        shock_model = 219
        side_friction1 = 220
        side_friction2 = 221
        slip_angle_force_coef1 = 222
        slip_angle_force_coef2 = 223
        slip_angle_force_max = 224
        sound_engine_volume = 225
        sound_impact_volume = 226
        sound_skid_concrete_volume = 227
        sound_skid_sand_volume = 228
        steer_angle_max = 229
        steer_duration_before_steer_slow_down = 230
        steer_ground_torque = 231
        steer_ground_torque_slipping_coef = 232
        steer_low_speed = 233
        steer_max_blend = 234
        steer_model = 235
        steer_radius_coef = 236
        steer_radius_min = 237
        steer_slow_down = 238
        steer_slow_down_coef = 239
        steer_slow_down_fade_in_duration = 240
        steer_slow_down_fade_out_duration = 241
        steer_speed = 242
        tire_material = 243
        twist_angle = 244
        vibration_period_speed_coef = 245
        visual_steer_angle_from_speed = 246
        water_angular_friction = 247
        water_angular_friction_sq = 248
        water_bump_min_speed = 249
        water_bump_slow_down_from_speed_ratio = 250
        water_friction_from_speed = 251
        water_gravity = 252
        water_rebound_min_h_speed = 253
        water_splash_from_speed = 254
        wheel_friction_coef_concrete = 255
        wheel_friction_coef_metal = 256
        wheel_rest_coef_concrete = 257
        wheel_rest_coef_metal = 258
        reset_gravity_force = 259
        reset_absorb_tension = 260
        reset_absorbing_val_ka = 261
        reset_absorbing_val_ki = 262
        reset_absorbing_val_max = 263
        reset_absorbing_val_min = 264
        reset_absorbing_val_rest = 265
        reset_accel_curve_rear_gear = 266
        reset_air_control_duration = 267
        reset_air_control_z_coef_from_angular_speed = 268
        reset_angular_speed_clamp = 269
        reset_angular_speed_impulse_scale = 270
        reset_angular_speed_y_impulse_blend = 271
        reset_axial_slope_adherence_max = 272
        reset_axial_slope_adherence_min = 273
        reset_body_rest_coef_concrete = 274
        reset_body_rest_coef_metal = 275
        reset_brake_base = 276
        reset_brake_coef = 277
        reset_brake_heat_speed_from_f_brake = 278
        reset_cm_aft_fore = 279
        reset_cm_down_up = 280
        reset_debug_absorb_coef = 281
        reset_unknown_18 = 282
        reset_unknown_1c = 283
        reset_unknown_1d8 = 284
        reset_unknown_20 = 285
        reset_unknown_28 = 286
        reset_unknown_33c = 287
        reset_unknown_340 = 288
        reset_unknown_344 = 289
        reset_unknown_348 = 290
        reset_unknown_34c = 291
        reset_unknown_358 = 292
        reset_unknown_35c = 293
        reset_unknown_360 = 294
        reset_unknown_384 = 295
        reset_unknown_38 = 296
        reset_unknown_398 = 297
        reset_unknown_39c = 298
        reset_unknown_3a0 = 299
        reset_unknown_3a4 = 300
        reset_unknown_3a8 = 301
        reset_unknown_3c = 302
        reset_unknown_50 = 303
        reset_unknown_54 = 304
        reset_gear_count = 305
        reset_gliding_gravity_coef = 306
        reset_inertia_half_diag_x = 307
        reset_inertia_half_diag_y = 308
        reset_inertia_half_diag_z = 309
        reset_inertia_mass = 310
        reset_is_fake_engine = 311
        reset_jump_impulse_val = 312
        reset_lateral_contact_slow_down = 313
        reset_lateral_slope_adherence_max = 314
        reset_lateral_slope_adherence_min = 315
        reset_limit_to_max_speed_force = 316
        reset_linear_speed2_positive_delta_max = 317
        reset_m4_accel_from_slip_angle = 318
        reset_m4_lateral_friction_force = 319
        reset_m4_lateral_friction_square_force = 320
        reset_m4_lateral_friction_square_torque = 321
        reset_m4_lateral_friction_torque = 322
        reset_m4_leave_slipping_speed = 323
        reset_m4_max_friction_force_from_speed = 324
        reset_m4_max_friction_force_when_slipping_coef = 325
        reset_m4_max_friction_torque_from_speed = 326
        reset_m4_max_friction_torque_when_slipping_coef = 327
        reset_m4_slip_angle_speed = 328
        reset_m4_steer_angle_when_slipping_max = 329
        reset_m4_steer_radius_coef_from_slip_angle = 330
        reset_m4_steer_radius_from_speed = 331
        reset_m4_steer_radius_when_slipping_coef = 332
        reset_m4_steer_torque_coef = 333
        reset_m5_accel_slip_coef_max = 334
        reset_m5_keep_no_steer_slow_down_when_slipping_duration = 335
        reset_m5_keep_sliding_accel_duration = 336
        reset_m5_keep_steer_slow_down_duration = 337
        reset_m5_lateral_contact_slow_down_duration = 338
        reset_m5_max_axial_rollover_torque = 339
        reset_m5_slipping_accel_curve = 340
        reset_m5_slipping_accel_curve_coef = 341
        reset_m5_smooth_input_steer_duration_from_speed = 342
        reset_m5_steer_coef_from_speed = 343
        reset_m6_after_burnout_acc_mod = 344
        reset_m6_after_burnout_duration = 345
        reset_m6_after_burnout_impulse = 346
        reset_m6_air_rpm_acc = 347
        reset_m6_air_rpm_deadening = 348
        reset_m6_brake_max_dynamic_rear = 349
        reset_m6_brake_max_rear = 350
        reset_m6_brake_modulation_when_slipping = 351
        reset_m6_brake_smoke_intensity = 352
        reset_m6_burnout_acc_mod = 353
        reset_m6_burnout_center_force_coeff2 = 354
        reset_m6_burnout_center_force_coeff = 355
        reset_m6_burnout_duration = 356
        reset_m6_burnout_fric_mod = 357
        reset_m6_burnout_lateral_speed = 358
        reset_m6_burnout_lateral_speed_coeff = 359
        reset_m6_burnout_lateral_speed_max = 360
        reset_m6_burnout_radius = 361
        reset_m6_burnout_radius_max = 362
        reset_m6_burnout_rollover_from_speed = 363
        reset_m6_burnout_rpm_acc = 364
        reset_m6_burnout_smoke_intensity = 365
        reset_m6_burnout_smoke_velocity = 366
        reset_m6_burnout_steer_coeff2 = 367
        reset_m6_burnout_steer_coeff3 = 368
        reset_m6_burnout_steer_coeff4 = 369
        reset_m6_burnout_steer_coeff = 370
        reset_m6_burnout_wheel_angular_rotation = 371
        reset_m6_donut_rollover_from_speed = 372
        reset_m6_force_epsilon = 373
        reset_m6_friction_modulation_when_slip_n_brake = 374
        reset_m6_gear_ratio = 375
        reset_m6_inertial_mass = 376
        reset_m6_inertial_torque_modulation_x = 377
        reset_m6_inertial_torque_modulation_z = 378
        reset_m6_max_diff_btw_ground_normal = 379
        reset_m6_max_diff_btwn_propulsion_and_speed = 380
        reset_m6_max_neg_angle4_burnout = 381
        reset_m6_max_pos_angle4_burnout = 382
        reset_m6_max_rpm_by_gear = 383
        reset_m6_max_rpm = 384
        reset_m6_max_speed4_burnout = 385
        reset_m6_min_rpm_by_gear = 386
        reset_m6_min_speed4_burnout = 387
        reset_m6_rollover_lateral_from_speed_ratio = 388
        reset_m6_rpm_computed_on_gear_down = 389
        reset_m6_rpm_delta = 390
        reset_m6_rpm_gain_coef_on_gear_down = 391
        reset_m6_rpm_gain_on_take_off = 392
        reset_m6_rpm_loss_coef_on_gear_up = 393
        reset_m6_rpm_loss_on_take_off_finished = 394
        reset_m6_rpm_wanted_on_gear_up = 395
        reset_m6_speed_limit_neg_for_take_off_front = 396
        reset_m6_speed_limit_neg_for_take_off_rear = 397
        reset_m6_speed_limit_positive_for_take_off_front = 398
        reset_m6_speed_limit_positive_for_take_off_rear = 399
        reset_mass = 400
        reset_max_angular_speed_y_air_control = 401
        reset_max_dist_per_step = 402
        reset_max_side_friction_blend_coef = 403
        reset_max_side_friction_sliding = 404
        reset_min_gear = 405
        reset_modulation_from_wheel_compression = 406
        reset_no_steer_slow_down_when_slipping = 407
        reset_rel_speed_mult_coef = 408
        reset_rollover_axial = 409
        reset_rollover_lateral = 410
        reset_rollover_lateral_from_angle = 411
        reset_rubber_ball_elasticity = 412
        reset_shock_model = 413
        reset_side_friction1 = 414
        reset_side_friction2 = 415
        reset_slip_angle_force_coef1 = 416
        reset_slip_angle_force_coef2 = 417
        reset_slip_angle_force_max = 418
        reset_sound_engine_volume = 419
        reset_sound_impact_volume = 420
        reset_sound_skid_concrete_volume = 421
        reset_sound_skid_sand_volume = 422
        reset_steer_angle_max = 423
        reset_steer_duration_before_steer_slow_down = 424
        reset_steer_ground_torque = 425
        reset_steer_ground_torque_slipping_coef = 426
        reset_steer_low_speed = 427
        reset_steer_max_blend = 428
        reset_steer_model = 429
        reset_steer_radius_coef = 430
        reset_steer_radius_min = 431
        reset_steer_slow_down = 432
        reset_steer_slow_down_coef = 433
        reset_steer_slow_down_fade_in_duration = 434
        reset_steer_slow_down_fade_out_duration = 435
        reset_steer_speed = 436
        reset_tire_material = 437
        reset_twist_angle = 438
        reset_vibration_period_speed_coef = 439
        reset_visual_steer_angle_from_speed = 440
        reset_water_angular_friction = 441
        reset_water_angular_friction_sq = 442
        reset_water_bump_min_speed = 443
        reset_water_bump_slow_down_from_speed_ratio = 444
        reset_water_friction_from_speed = 445
        reset_water_gravity = 446
        reset_water_rebound_min_h_speed = 447
        reset_water_splash_from_speed = 448
        reset_wheel_friction_coef_concrete = 449
        reset_wheel_friction_coef_metal = 450
        reset_wheel_rest_coef_concrete = 451
        reset_wheel_rest_coef_metal = 452
        set_day_time = 453
        enable_dynamic_day_time = 454
        disable_dynamic_day_time = 455
        set_dynamic_day_time_flow_speed = 456
        set_vehicle_tuning_by_index = 457
        set_vehicle_tuning_by_name = 458
        transform = 459
        reset_vehicle_tuning_parameters = 460
        reset_vehicle_tuning = 461
        reset_transform = 462
        reset_vehicle_everything = 463
        disable_free_wheeling = 464
        enable_free_wheeling = 465
        reset_vehicle_materials = 466

    class Interpolation(IntEnum):
        stepped = 0
        linear = 1
        hermite = 2
        smooth_step = 3

    class Operation(IntEnum):
        execute = 0
        assign = 1
        multiply = 2
    SEQ_FIELDS = ["action", "operation", "flag", "text", "integer", "list", "curve", "real"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxUnlimiterParameter, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['action']['start'] = self._io.pos()
        self.action = KaitaiStream.resolve_enum(GbxUnlimiterParameter.Action, self._io.read_u4le())
        self._debug['action']['end'] = self._io.pos()
        self._debug['operation']['start'] = self._io.pos()
        self.operation = KaitaiStream.resolve_enum(GbxUnlimiterParameter.Operation, self._io.read_u1())
        self._debug['operation']['end'] = self._io.pos()
        if self.takes_flag:
            pass
            self._debug['flag']['start'] = self._io.pos()
            self.flag = self._io.read_u1()
            self._debug['flag']['end'] = self._io.pos()

        if self.takes_text:
            pass
            self._debug['text']['start'] = self._io.pos()
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.text._read()
            self._debug['text']['end'] = self._io.pos()

        if  ((self.takes_integer) and ((not (self.is_scaling)))) :
            pass
            self._debug['integer']['start'] = self._io.pos()
            self.integer = self._io.read_u4le()
            self._debug['integer']['end'] = self._io.pos()

        if  ((self.takes_list) and ((not (self.is_scaling)))) :
            pass
            self._debug['list']['start'] = self._io.pos()
            self.list = GbxUnlimiterParameter.Floats(self._io, self, self._root)
            self.list._read()
            self._debug['list']['end'] = self._io.pos()

        if  ((self.takes_curve) and ((not (self.is_scaling)))) :
            pass
            self._debug['curve']['start'] = self._io.pos()
            self.curve = GbxUnlimiterParameter.Curve(self._io, self, self._root)
            self.curve._read()
            self._debug['curve']['end'] = self._io.pos()

        if  (((not ( ((self.takes_nothing) or (self.takes_flag) or (self.takes_text)) ))) and ( ((self.is_scaling) or ((not ( ((self.takes_integer) or (self.takes_list) or (self.takes_curve)) )))) )) :
            pass
            self._debug['real']['start'] = self._io.pos()
            self.real = self._io.read_f4le()
            self._debug['real']['end'] = self._io.pos()



    class Curve(runtime.AnyNode):
        """A function given by points. It is a node with neither an index nor a class id.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Function/CFuncKeysReal.chunkl
        """
        SEQ_FIELDS = ["chunks"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterParameter.Curve, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunks']['start'] = self._io.pos()
            self._debug['chunks']['arr'] = []
            self.chunks = []
            i = 0
            while True:
                self._debug['chunks']['arr'].append({'start': self._io.pos()})
                _t_chunks = GbxUnlimiterParameter.CurveChunk(self._io, self, self._root)
                try:
                    _t_chunks._read()
                finally:
                    _ = _t_chunks
                    self.chunks.append(_)
                self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
                if _.chunk_id == 4207599105:
                    break
                i += runtime.step(self._io)
            self._debug['chunks']['end'] = self._io.pos()


    class CurveChunk(runtime.AnyNode):
        """One chunk of a curve, or the terminator. 0x05002001 has the x of each point,
        0x05002003 a name, and the others the y of each point.
        """
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterParameter.CurveChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.chunk_id
                if _on == 83894273:
                    pass
                    self.body = GbxUnlimiterParameter.Floats(self._io, self, self._root)
                    self.body._read()
                elif _on == 83894275:
                    pass
                    self.body = gbx_common.GbxCommon.Id(self._io)
                    self.body._read()
                elif _on == 83992576:
                    pass
                    self.body = GbxUnlimiterParameter.Floats(self._io, self, self._root)
                    self.body._read()
                elif _on == 83992577:
                    pass
                    self.body = GbxUnlimiterParameter.CurveValues(False, self._io, self, self._root)
                    self.body._read()
                elif _on == 83992578:
                    pass
                    self.body = GbxUnlimiterParameter.CurveValues(True, self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class CurveValues(runtime.AnyNode):
        """The y of each point of a curve, and how the points are joined."""
        SEQ_FIELDS = ["ys", "interpolation", "has_start_tangent", "has_end_tangent", "start_tangent", "end_tangent"]
        def __init__(self, has_tangents, _io, _parent=None, _root=None):
            super(GbxUnlimiterParameter.CurveValues, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_tangents = has_tangents
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['ys']['start'] = self._io.pos()
            self.ys = GbxUnlimiterParameter.Floats(self._io, self, self._root)
            self.ys._read()
            self._debug['ys']['end'] = self._io.pos()
            self._debug['interpolation']['start'] = self._io.pos()
            self.interpolation = KaitaiStream.resolve_enum(GbxUnlimiterParameter.Interpolation, self._io.read_u4le())
            self._debug['interpolation']['end'] = self._io.pos()
            if self.has_tangents:
                pass
                self._debug['has_start_tangent']['start'] = self._io.pos()
                self.has_start_tangent = self._io.read_u4le()
                self._debug['has_start_tangent']['end'] = self._io.pos()

            if self.has_tangents:
                pass
                self._debug['has_end_tangent']['start'] = self._io.pos()
                self.has_end_tangent = self._io.read_u4le()
                self._debug['has_end_tangent']['end'] = self._io.pos()

            if self.has_tangents:
                pass
                self._debug['start_tangent']['start'] = self._io.pos()
                self.start_tangent = self._io.read_f4le()
                self._debug['start_tangent']['end'] = self._io.pos()

            if self.has_tangents:
                pass
                self._debug['end_tangent']['start'] = self._io.pos()
                self.end_tangent = self._io.read_f4le()
                self._debug['end_tangent']['end'] = self._io.pos()



    class Floats(runtime.AnyNode):
        """Floats with their count."""
        SEQ_FIELDS = ["num_values", "values"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterParameter.Floats, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_values']['start'] = self._io.pos()
            self.num_values = self._io.read_u4le()
            self._debug['num_values']['end'] = self._io.pos()
            self._debug['values']['start'] = self._io.pos()
            self._debug['values']['arr'] = []
            self.values = []
            for i in runtime.counted(self._io, self.num_values):
                self._debug['values']['arr'].append({'start': self._io.pos()})
                self.values.append(self._io.read_f4le())
                self._debug['values']['arr'][i]['end'] = self._io.pos()

            self._debug['values']['end'] = self._io.pos()


    class ShortForm(runtime.AnyNode):
        """A parameter in a map made for release 1.3, which has only the first actions and no operation."""
        SEQ_FIELDS = ["action", "len_text", "text", "real"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterParameter.ShortForm, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['action']['start'] = self._io.pos()
            self.action = KaitaiStream.resolve_enum(GbxUnlimiterParameter.Action, self._io.read_u1())
            self._debug['action']['end'] = self._io.pos()
            if self.takes_text:
                pass
                self._debug['len_text']['start'] = self._io.pos()
                self.len_text = self._io.read_u1()
                self._debug['len_text']['end'] = self._io.pos()

            if self.takes_text:
                pass
                self._debug['text']['start'] = self._io.pos()
                self.text = self._io.read_bytes(self.len_text)
                self._debug['text']['end'] = self._io.pos()

            if (not (self.takes_text)):
                pass
                self._debug['real']['start'] = self._io.pos()
                self.real = self._io.read_f4le()
                self._debug['real']['end'] = self._io.pos()



        @property
        def takes_text(self):
            if hasattr(self, '_m_takes_text'):
                return self._m_takes_text

            self._m_takes_text =  ((self.action == GbxUnlimiterParameter.Action.execute_parameter_set) or (self.action == GbxUnlimiterParameter.Action.execute_script) or (self.action == GbxUnlimiterParameter.Action.block_group_make_visible) or (self.action == GbxUnlimiterParameter.Action.block_group_make_invisible) or (self.action == GbxUnlimiterParameter.Action.block_group_make_collidable) or (self.action == GbxUnlimiterParameter.Action.block_group_make_non_collidable)) 
            return getattr(self, '_m_takes_text', None)


    @property
    def is_scaling(self):
        if hasattr(self, '_m_is_scaling'):
            return self._m_is_scaling

        self._m_is_scaling = self.operation == GbxUnlimiterParameter.Operation.multiply
        return getattr(self, '_m_is_scaling', None)

    @property
    def takes_curve(self):
        if hasattr(self, '_m_takes_curve'):
            return self._m_takes_curve

        self._m_takes_curve =  ((self.action == GbxUnlimiterParameter.Action.acceleration_curve) or (self.action == GbxUnlimiterParameter.Action.steer_drive_torque) or (self.action == GbxUnlimiterParameter.Action.max_side_friction) or (self.action == GbxUnlimiterParameter.Action.water_rebound_from_speed_ratio) or (self.action == GbxUnlimiterParameter.Action.accel_curve_rear_gear) or (self.action == GbxUnlimiterParameter.Action.air_control_z_coef_from_angular_speed) or (self.action == GbxUnlimiterParameter.Action.brake_heat_speed_from_f_brake) or (self.action == GbxUnlimiterParameter.Action.lateral_contact_slow_down) or (self.action == GbxUnlimiterParameter.Action.m4_accel_from_slip_angle) or (self.action == GbxUnlimiterParameter.Action.m4_max_friction_force_from_speed) or (self.action == GbxUnlimiterParameter.Action.m4_max_friction_torque_from_speed) or (self.action == GbxUnlimiterParameter.Action.m4_steer_radius_coef_from_slip_angle) or (self.action == GbxUnlimiterParameter.Action.m4_steer_radius_from_speed) or (self.action == GbxUnlimiterParameter.Action.m5_slipping_accel_curve) or (self.action == GbxUnlimiterParameter.Action.m5_smooth_input_steer_duration_from_speed) or (self.action == GbxUnlimiterParameter.Action.m5_steer_coef_from_speed) or (self.action == GbxUnlimiterParameter.Action.m6_burnout_lateral_speed) or (self.action == GbxUnlimiterParameter.Action.m6_burnout_radius) or (self.action == GbxUnlimiterParameter.Action.m6_burnout_rollover_from_speed) or (self.action == GbxUnlimiterParameter.Action.m6_donut_rollover_from_speed) or (self.action == GbxUnlimiterParameter.Action.m6_rollover_lateral_from_speed_ratio) or (self.action == GbxUnlimiterParameter.Action.modulation_from_wheel_compression) or (self.action == GbxUnlimiterParameter.Action.rollover_lateral) or (self.action == GbxUnlimiterParameter.Action.rollover_lateral_from_angle) or (self.action == GbxUnlimiterParameter.Action.steer_slow_down) or (self.action == GbxUnlimiterParameter.Action.visual_steer_angle_from_speed) or (self.action == GbxUnlimiterParameter.Action.water_bump_slow_down_from_speed_ratio) or (self.action == GbxUnlimiterParameter.Action.water_friction_from_speed) or (self.action == GbxUnlimiterParameter.Action.water_splash_from_speed)) 
        return getattr(self, '_m_takes_curve', None)

    @property
    def takes_flag(self):
        if hasattr(self, '_m_takes_flag'):
            return self._m_takes_flag

        self._m_takes_flag =  ((self.action == GbxUnlimiterParameter.Action.is_fake_engine) or (self.action == GbxUnlimiterParameter.Action.no_steer_slow_down_when_slipping)) 
        return getattr(self, '_m_takes_flag', None)

    @property
    def takes_integer(self):
        if hasattr(self, '_m_takes_integer'):
            return self._m_takes_integer

        self._m_takes_integer =  ((self.action == GbxUnlimiterParameter.Action.air_control_duration) or (self.action == GbxUnlimiterParameter.Action.gear_count) or (self.action == GbxUnlimiterParameter.Action.m5_keep_no_steer_slow_down_when_slipping_duration) or (self.action == GbxUnlimiterParameter.Action.m5_keep_sliding_accel_duration) or (self.action == GbxUnlimiterParameter.Action.m5_keep_steer_slow_down_duration) or (self.action == GbxUnlimiterParameter.Action.m5_lateral_contact_slow_down_duration) or (self.action == GbxUnlimiterParameter.Action.m6_after_burnout_duration) or (self.action == GbxUnlimiterParameter.Action.m6_burnout_duration) or (self.action == GbxUnlimiterParameter.Action.min_gear) or (self.action == GbxUnlimiterParameter.Action.shock_model) or (self.action == GbxUnlimiterParameter.Action.steer_duration_before_steer_slow_down) or (self.action == GbxUnlimiterParameter.Action.steer_model) or (self.action == GbxUnlimiterParameter.Action.steer_slow_down_fade_in_duration) or (self.action == GbxUnlimiterParameter.Action.steer_slow_down_fade_out_duration) or (self.action == GbxUnlimiterParameter.Action.tire_material) or (self.action == GbxUnlimiterParameter.Action.set_vehicle_tuning_by_index)) 
        return getattr(self, '_m_takes_integer', None)

    @property
    def takes_list(self):
        if hasattr(self, '_m_takes_list'):
            return self._m_takes_list

        self._m_takes_list =  ((self.action == GbxUnlimiterParameter.Action.m6_gear_ratio) or (self.action == GbxUnlimiterParameter.Action.m6_max_rpm_by_gear) or (self.action == GbxUnlimiterParameter.Action.m6_min_rpm_by_gear) or (self.action == GbxUnlimiterParameter.Action.m6_rpm_computed_on_gear_down) or (self.action == GbxUnlimiterParameter.Action.m6_rpm_delta) or (self.action == GbxUnlimiterParameter.Action.m6_rpm_wanted_on_gear_up)) 
        return getattr(self, '_m_takes_list', None)

    @property
    def takes_nothing(self):
        """Resets and switches. Actions beyond the known ones are assumed to take nothing too."""
        if hasattr(self, '_m_takes_nothing'):
            return self._m_takes_nothing

        self._m_takes_nothing =  (( ((int(self.action) >= 29) and (int(self.action) <= 55)) ) or ( ((int(self.action) >= 259) and (int(self.action) <= 452)) ) or ( ((int(self.action) >= 454) and (int(self.action) <= 455)) ) or (int(self.action) >= 460)) 
        return getattr(self, '_m_takes_nothing', None)

    @property
    def takes_text(self):
        if hasattr(self, '_m_takes_text'):
            return self._m_takes_text

        self._m_takes_text =  ((self.action == GbxUnlimiterParameter.Action.execute_parameter_set) or (self.action == GbxUnlimiterParameter.Action.execute_script) or (self.action == GbxUnlimiterParameter.Action.block_group_make_visible) or (self.action == GbxUnlimiterParameter.Action.block_group_make_invisible) or (self.action == GbxUnlimiterParameter.Action.block_group_make_collidable) or (self.action == GbxUnlimiterParameter.Action.block_group_make_non_collidable) or (self.action == GbxUnlimiterParameter.Action.set_vehicle_tuning_by_name) or (self.action == GbxUnlimiterParameter.Action.transform)) 
        return getattr(self, '_m_takes_text', None)


GbxUnlimiterParameter._ksy = runtime.Layout(('gbx_unlimiter_parameter',), fields=('action', 'operation', 'flag', 'text', 'integer', 'list', 'curve', 'real'), holds=(('<I', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None)), values=('is_scaling', 'takes_nothing', 'takes_flag', 'takes_text', 'takes_integer', 'takes_list', 'takes_curve'), links=('curve',), shares_table=True, texts=(('text', ('gbx_common', 'text')),))
GbxUnlimiterParameter.ShortForm._ksy = runtime.Layout(('gbx_unlimiter_parameter', 'short_form'), fields=('action', 'len_text', 'text', 'real'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('bytes', False, 0, 255), ('<f', False, 0, None)), values=('takes_text',))
GbxUnlimiterParameter.Floats._ksy = runtime.Layout(('gbx_unlimiter_parameter', 'floats'), fields=('num_values', 'values'), holds=(('<I', False, 0, None), ('<f', True, 0, None)))
GbxUnlimiterParameter.Curve._ksy = runtime.Layout(('gbx_unlimiter_parameter', 'curve'), fields=('chunks',), holds=(('', True, 0, None),), links=('chunks',), shares_table=True)
GbxUnlimiterParameter.CurveChunk._ksy = runtime.Layout(('gbx_unlimiter_parameter', 'curve_chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), shares_table=True, cases=((83894273, ('gbx_unlimiter_parameter', 'floats')), (83894275, ('gbx_common', 'id')), (83992576, ('gbx_unlimiter_parameter', 'floats')), (83992577, ('gbx_unlimiter_parameter', 'curve_values')), (83992578, ('gbx_unlimiter_parameter', 'curve_values'))), texts=(('body', ('gbx_common', 'id')),))
GbxUnlimiterParameter.CurveValues._ksy = runtime.Layout(('gbx_unlimiter_parameter', 'curve_values'), params=('has_tangents',), fields=('ys', 'interpolation', 'has_start_tangent', 'has_end_tangent', 'start_tangent', 'end_tangent'), holds=(('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
