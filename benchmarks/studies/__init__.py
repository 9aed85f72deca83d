"""scalewatch on software that is not its own. Each study prints its results and redraws its plot in the manual."""

from pathlib import Path

HERE = Path(__file__).parent
PLOTS = HERE.parents[1] / "docs" / "studies"
