"""Pixels read back from a compositor or a PNG file."""

from pathlib import Path

from PIL import Image

Color = tuple[int, int, int]
CURSOR_SIZE = 64


class Picture:
    def __init__(self, image: Image.Image) -> None:
        self.image = image.convert("RGB")
        self.size: tuple[int, int] = image.size
        self._data = self.image.tobytes()

    @classmethod
    def open(cls, path: Path) -> "Picture":
        with Image.open(path) as image:
            return cls(image)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and (self.size, self._data) == (other.size, other._data)

    def at(self, x: float, y: float) -> Color:
        index = (int(y) * self.size[0] + int(x)) * 3
        return self._data[index], self._data[index + 1], self._data[index + 2]

    def _mask(self, color: Color) -> Image.Image:
        table = [255 * (value == channel) for channel in color for value in range(256)]
        return self.image.point(table).convert("L").point([0] * 255 + [255])

    def count(self, color: Color) -> int:
        return int(self._mask(color).histogram()[255])

    def box(self, color: Color) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom of all pixels of exactly this colour."""
        box: tuple[int, int, int, int] | None = self._mask(color).getbbox()
        return box

    def box_on(self, background: Color) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom of what is not background, leaving out something as small as a cursor."""
        covered = self._mask(background).point(lambda value: 255 - value)

        def span(size: tuple[int, int], across: int) -> list[int]:
            means = covered.resize(size, Image.Resampling.BOX).tobytes()
            return [index for index, mean in enumerate(means) if mean * across > 255 * CURSOR_SIZE]

        width, height = self.size
        columns, rows = span((width, 1), height), span((1, height), width)
        return (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1) if columns and rows else None
