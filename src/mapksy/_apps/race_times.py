"""Race times as Trackmania shows them."""


def clock(milliseconds: int) -> str:
    """Such as "16.390" or "1:02.750"."""
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes}:{rest / 1000:06.3f}" if minutes > 0 else f"{milliseconds / 1000:.3f}"
