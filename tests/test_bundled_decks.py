import trapprint


def test_starter_has_108_cards():
    assert sum(entry.copies for entry in trapprint.load("starter").entries) == 108
