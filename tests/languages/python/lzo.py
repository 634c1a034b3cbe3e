"""What `process: lzo(size)` calls in Python."""

import lzokay


class Lzo:
    def __init__(self, size):
        self.size = size

    def decode(self, data):
        return lzokay.decompress(data, self.size)
