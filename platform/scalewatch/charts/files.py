"""Saving a chart as a file that needs no network."""

import json
from pathlib import Path
from typing import Any

import altair as alt
import vl_convert

from scalewatch.domain.errors import InputError

# In pixels.
_WIDTH = 620


class _ScriptSafe(json.JSONEncoder):
    """Altair writes the chart into a script element, which a name holding </script> would end."""

    def encode(self, o: object) -> str:
        return super().encode(o).replace("<", "\\u003c")


_SAVE_OPTIONS: dict[str, dict[str, Any]] = {
    "png": {"scale_factor": 1.5},
    "svg": {},
    "html": {"inline": True, "embed_options": {"actions": False}, "json_kwds": {"cls": _ScriptSafe}},
}


def _format_of(path: Path) -> str:
    return path.suffix.lower().removeprefix(".")


def check_plot_path(path: Path) -> None:
    if _format_of(path) not in _SAVE_OPTIONS:
        raise InputError(f"--plot must name a .png, .svg or .html file, not {path.name!r}.")
    if not path.parent.is_dir():
        raise InputError(f"--plot: the folder {path.parent} does not exist.")


def titled(chart: Any, title: str, subtitle: str = "", width: int = _WIDTH) -> Any:
    return chart.properties(width=width, title=alt.Title(title, subtitle=subtitle, anchor="start", limit=1.5 * _WIDTH))


def beside(*charts: Any) -> Any:
    return alt.hconcat(*charts, spacing=40).resolve_scale(color="independent", shape="independent")


def page_of(charts: list[Any]) -> Any:
    """The charts one below the other."""
    if not charts:
        raise InputError("There is nothing to plot.")
    return (
        alt.vconcat(*charts, spacing=40)
        .resolve_scale(color="independent", shape="independent", strokeDash="independent")
        .configure(background="white", padding=16)
        .configure_axis(gridColor="#ececec")
        .configure_view(stroke=None)
    )


def save(charts: list[Any], path: Path) -> None:
    page = page_of(charts)
    file_format = _format_of(path)
    try:
        with alt.data_transformers.disable_max_rows():
            page.save(path, format=file_format, **_SAVE_OPTIONS[file_format])
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def as_svg(chart: Any, width: int, height: int) -> bytes:
    with alt.data_transformers.disable_max_rows():
        spec = page_of([chart.properties(width=width, height=height)]).to_dict(validate=False)
    return vl_convert.vegalite_to_svg(spec).encode()
