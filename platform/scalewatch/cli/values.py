"""Option values that are more than a plain number."""

from pathlib import Path

from scalewatch.domain.errors import InputError


def share(text: str, option: str) -> float:
    """0.3 or 30%."""
    try:
        return float(text.strip().removesuffix("%")) / (100 if text.strip().endswith("%") else 1)
    except ValueError:
        raise InputError(f"{option} must be a share such as 0.3 or 30%, not {text[:40]!r}.") from None


def check_plot(path: Path | None) -> None:
    """Before any work is done for it."""
    if path:
        from scalewatch.charts.files import check_plot_path

        check_plot_path(path)
