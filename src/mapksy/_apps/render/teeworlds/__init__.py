"""Pictures of a Teeworlds map: the plan shows what a server sees, and the game view what a player sees."""

from mapksy._apps.render.teeworlds.physics_plan import plan
from mapksy._apps.render.teeworlds.scenery import Scenery as game_view

__all__ = ["game_view", "plan"]
