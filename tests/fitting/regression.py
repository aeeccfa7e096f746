"""Weights from samples, and how well weights do."""

import numpy

RIDGE = 1.0  # holds a feature that never varies at 0


def arrays(names, samples):
    rows = [[features.get(name, 0) for name in names] for features, _ in samples]
    return numpy.array(rows, dtype=float), numpy.array([target for _, target in samples], dtype=float)


def predict(rows, weights, logistic):
    sums = rows @ weights
    return (1 + numpy.tanh(sums / 2)) / 2 if logistic else sums


def fit(names, samples, logistic=False):
    """By Newton's method, whose first step is already the answer to least squares."""
    rows, targets = arrays(names, samples)
    weights = numpy.zeros(len(names))
    for _ in range(25 if logistic else 1):
        guesses = predict(rows, weights, logistic)
        slopes = guesses * (1 - guesses) if logistic else 1
        curvature = (rows.T * slopes) @ rows + RIDGE * numpy.eye(len(names))
        weights += numpy.linalg.solve(curvature, rows.T @ (targets - guesses) - RIDGE * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def error(weights, samples, logistic=False):
    """The root of the mean square."""
    rows, targets = arrays(list(weights), samples)
    return float(numpy.sqrt(numpy.mean((predict(rows, numpy.array([*weights.values()]), logistic) - targets) ** 2)))
