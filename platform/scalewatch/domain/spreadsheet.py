"""Text that a spreadsheet cannot take for a formula."""

# What starts a formula, also in its full-width form.
# The apostrophe is guarded too, so that taking one off always gives the text back.
_RISKY = tuple("=+-@\uff1d\uff0b\uff0d\uff20\t\r'")


def escape_formula(text: str) -> str:
    return f"'{text}" if text.lstrip(" ").startswith(_RISKY) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and escape_formula(text[1:]) == text else text
