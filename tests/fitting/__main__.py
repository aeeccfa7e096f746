"""Fit the weights of the bots' estimates afresh: `make fit ARGS="oz-duel --games 8000"`. It changes no file."""

import argparse

from .models import MODELS
from .regression import error, fit

HELD_OUT = 5  # one game in so many judges the fit, and is no part of it


def report(name, games, seed):
    model, learnt, held = MODELS[name], [], []
    for number in range(games):
        (learnt if number % HELD_OUT else held).extend(model.samples(f"{seed} {number}"))
    fitted = fit(list(model.weights), learnt, model.logistic)
    errors = [error(weights, held, model.logistic) for weights in (model.weights, fitted)]
    yield f"# {name}: {len(learnt)} positions. Error on {len(held)} others: {errors[0]:.3f} now, {errors[1]:.3f} fitted"
    for feature, weight in fitted.items():
        yield f'    "{feature}": {weight:.3f},  # now {model.weights[feature]}'


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(MODELS), help=", ".join(MODELS))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="fit")
    given = parser.parse_args()
    if unknown := set(given.names) - set(MODELS):
        parser.error(f"there are no weights called {', '.join(unknown)}: use {', '.join(MODELS)}")
    if given.games < HELD_OUT:
        parser.error(f"a fit needs at least {HELD_OUT} games")
    for name in given.names:
        print(*report(name, given.games, given.seed), sep="\n")


if __name__ == "__main__":
    main()
