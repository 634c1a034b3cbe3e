"""Reading a plan in tests."""

from mapksy._apps.render.painter import keys_in_view
from mapksy._apps.render.viewport import frame


def legend(plan, region=None):
    """The labels that a picture of the region lists. The default region is the whole map."""
    return [key.label for key in keys_in_view(plan, region or frame([plan])[0], 500)]
