import math

import pytest

from turnpipe.engines.chance import Chance

from .models import MODELS
from .regression import error, fit


@pytest.mark.parametrize("logistic", [False, True])
def test_known_weights_are_recovered(logistic):
    chance, true, samples = Chance.from_seed("known"), {"a": 0.5, "b": -0.25}, []
    for _ in range(2000):
        features = {name: chance.below(9) - 4 for name in true}
        total = sum(true[name] * value for name, value in features.items())
        samples.append((features, 1 / (1 + math.exp(-total)) if logistic else total))
    fitted = fit(list(true), samples, logistic)
    assert fitted == pytest.approx(true, abs=0.01)
    assert error(fitted, samples, logistic) < 0.01 < error({"a": 0, "b": 0}, samples, logistic)


@pytest.mark.parametrize("name", MODELS)
def test_every_feature_has_a_weight(name):
    samples = MODELS[name].samples("1")
    assert samples
    assert {feature for features, _ in samples for feature in features} <= set(MODELS[name].weights)
