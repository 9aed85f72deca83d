"""Option values that are more than a plain number."""

from pathlib import Path

from scalewatch.domain.errors import InputError, excerpt


def share(text: str, option: str) -> float:
    """0.3 or 30%."""
    number = text.strip()
    try:
        return float(number.removesuffix("%")) / 100 if number.endswith("%") else float(number)
    except ValueError:
        raise InputError(f"{option} must be a share such as 0.3 or 30%, not {excerpt(text)}.") from None


def check_plot(path: Path | None) -> None:
    """Refuse a path that no plot can be saved to, before any work is done for it."""
    if path:
        from scalewatch.charts.files import check_plot_path

        check_plot_path(path)


def check_one_form(as_json: bool, markdown: bool) -> None:
    if as_json and markdown:
        raise InputError("Give --markdown or --json, not both.")
