from pathlib import Path

import pytest

from scalewatch.api.scheduling.claims import claim_due


@pytest.fixture
def claim(store):
    """One look of a scheduler at a folder of these experiments, which gives the slots that it took."""
    store.upgrade()

    def claim(*experiments, most=9):
        with store.writing() as transaction:
            claims, _ = claim_due(transaction, Path("folder"), experiments, most)
        return claims

    return claim
