"""Saving a chart as a file that needs no network."""

import json
from pathlib import Path
from typing import Any

import altair as alt

from scalewatch.domain.errors import InputError

_FORMATS = ("png", "svg", "html")
_WIDTH = 620


class _ScriptSafe(json.JSONEncoder):
    """Altair writes the chart into a script element, which a name holding </script> would end."""

    def encode(self, o: object) -> str:
        return super().encode(o).replace("<", "\\u003c")


def check_plot_path(path: Path) -> None:
    if path.suffix.lower()[1:] not in _FORMATS:
        raise InputError(f"--plot must name a .png, .svg or .html file, not {path.name!r}.")
    if not path.parent.is_dir():
        raise InputError(f"--plot: the folder {path.parent} does not exist.")


def titled(chart: Any, title: str, subtitle: str = "", width: int = _WIDTH) -> Any:
    return chart.properties(width=width, title=alt.Title(title, subtitle=subtitle, anchor="start", limit=1.5 * _WIDTH))


def beside(*charts: Any) -> Any:
    return alt.hconcat(*charts, spacing=40).resolve_scale(color="independent", shape="independent")


def save(charts: list[Any], path: Path) -> None:
    """The charts one below the other."""
    if not charts:
        raise InputError("There is nothing to plot.")
    kind = path.suffix.lower()[1:]
    whole = alt.vconcat(*charts, spacing=40).resolve_scale(
        color="independent", shape="independent", strokeDash="independent"
    )
    whole = (
        whole.configure(background="white", padding=16).configure_axis(gridColor="#ececec").configure_view(stroke=None)
    )
    options: dict[str, Any] = {
        "png": {"scale_factor": 1.5},
        "html": {"inline": True, "embed_options": {"actions": False}, "json_kwds": {"cls": _ScriptSafe}},
    }
    try:
        with alt.data_transformers.disable_max_rows():
            whole.save(path, format=kind, **options.get(kind, {}))
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
