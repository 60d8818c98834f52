"""The prior over games: a covariance between coalitions, and its gradient for fitting.

It adds up five kinds of structure, each chosen so that its Shapley values have a closed form
(see moments.py):

- an effect for each player, which may drift with the size of the coalition;
- an effect of size alone;
- an effect for each pair of neighbours, since deleting words makes new ones;
- interactions of every order, as a product over players;
- roughness that no other coalition predicts.

A relevance for each player scales every term that the player takes part in.
"""

from dataclasses import dataclass

import numpy as np

from cbeval.shapley.features import Features, all_pairs

# Mean and spread of each setting, for a game of unit variance. Most are logarithms.
PRIOR = {
    "steady": (-0.4, 1.5),
    "drifting": (-1.3, 1.5),
    "size": (-1.8, 1.5),
    "size_decay": (1.3, 1.0),
    "product": (-1.7, 1.5),
    "product_decay": (1.5, 1.0),
    "tilt": (-1.0, 1.0),
    "rough": (-6.3, 1.5),
    "hump": (0.2, 1.0),
    "pair": (-2.0, 1.5),
    "pair_first": (1.9, 1.0),
    "pair_last": (0.6, 1.0),
    "pair_gap": (0.5, 0.5),
}
RELEVANCE_SPREAD = 0.7
PAIR_RELEVANCE = 0.7
LEVEL_VARIANCE = 4.0


@dataclass(frozen=True, slots=True)
class Kernel:
    relevance: np.ndarray
    pair_variances: np.ndarray
    steady: float
    drifting: float
    size: float
    size_decay: float
    product: float
    product_decay: float
    tilt: float
    """Below 0, interactions are stronger in small coalitions."""
    amplitude: np.ndarray
    """By size, of the terms that depend on size. A game that saturates is flat at both ends."""
    rough: np.ndarray
    """By size."""


def spreads(n_players: int) -> np.ndarray:
    return np.array([spread for _, spread in PRIOR.values()] + [RELEVANCE_SPREAD] * n_players)


def make_kernel(deviations: np.ndarray) -> Kernel:
    """`deviations` are from the prior, in spreads: those of PRIOR, then one for each player."""
    n_players = len(deviations) - len(PRIOR)
    shifts = deviations * spreads(n_players)
    setting = {name: PRIOR[name][0] + shift for name, shift in zip(PRIOR, shifts, strict=False)}
    log_relevance = shifts[len(PRIOR) :]
    ends = np.pad(log_relevance, 1)
    left, right = all_pairs(n_players)
    log_pairs = PAIR_RELEVANCE * (ends[left] + ends[right])
    for name, trait in _pair_traits(n_players).items():
        log_pairs += setting.pop(name) * trait
    tilt = setting.pop("tilt")
    amplitude = np.exp(setting.pop("hump") * _hump(n_players))
    rough = np.exp(setting.pop("rough")) * amplitude**2
    # Dividing by the number of players lets one prior serve short and long prompts.
    return Kernel(
        relevance=np.exp(log_relevance) / n_players,
        pair_variances=np.exp(log_pairs) / n_players,
        tilt=tilt / n_players,
        amplitude=amplitude,
        rough=rough,
        **{name: np.exp(value) for name, value in setting.items()},
    )


def typical_kernel(n_players: int) -> Kernel:
    return make_kernel(np.zeros(len(PRIOR) + n_players))


def covariance(kernel: Kernel, a: Features, b: Features) -> np.ndarray:
    """Between two sets of coalitions, without the roughness that each shares only with itself."""
    agreement, by_size, product = _terms(kernel, a, b)
    pairs = (a.pairs @ b.pairs.multiply(kernel.pair_variances).T).toarray()
    players = agreement * (kernel.steady + kernel.drifting * by_size)
    return LEVEL_VARIANCE + kernel.size * by_size + players + pairs + product


def variance(kernel: Kernel, a: Features) -> np.ndarray:
    """The diagonal of `covariance(kernel, a, a)`."""
    by_size = kernel.amplitude[a.sizes] ** 2
    players = kernel.relevance.sum() / 4 * (kernel.steady + kernel.drifting * by_size)
    product = kernel.product * np.exp(kernel.tilt * (2 * a.sizes - len(kernel.relevance)))
    pairs = a.pairs @ kernel.pair_variances
    return LEVEL_VARIANCE + kernel.size * by_size + players + pairs + product


def gradient(kernel: Kernel, a: Features, slope: np.ndarray) -> np.ndarray:
    """Chain `slope`, a derivative by `covariance(kernel, a, a)` plus roughness, to deviations."""
    n_players = len(kernel.relevance)
    agreement, by_size, product = _terms(kernel, a, a)
    on_size, on_product = slope * by_size, slope * product
    on_drift = kernel.drifting * on_size * agreement
    on_sized = kernel.size * on_size + on_drift
    on_rough = kernel.rough[a.sizes] * slope.diagonal()
    size_distance = _size_distance(n_players)[a.sizes][:, a.sizes]
    disagreement = kernel.relevance.sum() / 2 - 2 * agreement
    on_pairs = kernel.pair_variances * a.pairs.T.multiply(a.pairs.T @ slope).sum(axis=1)
    by_name = {
        "steady": kernel.steady * np.vdot(slope, agreement),
        "drifting": on_drift.sum(),
        "size": kernel.size * on_size.sum(),
        "size_decay": -kernel.size_decay * np.vdot(on_sized, size_distance),
        "product": on_product.sum(),
        "product_decay": -kernel.product_decay * np.vdot(on_product, disagreement),
        "tilt": on_product.sum(axis=1) @ (2 * a.sizes / n_players - 1),
        "rough": on_rough.sum(),
        "hump": 2 * (on_sized.sum(axis=1) + on_rough) @ _hump(n_players)[a.sizes],
    } | {name: on_pairs @ trait for name, trait in _pair_traits(n_players).items()}

    on_agreement = (
        kernel.steady * slope + kernel.drifting * on_size + 2 * kernel.product_decay * on_product
    )
    by_player = kernel.relevance * (
        np.sum(a.players * (on_agreement @ a.players), axis=0)
        - kernel.product_decay * on_product.sum() / 2
    )
    for end in all_pairs(n_players):
        by_player += PAIR_RELEVANCE * np.bincount(end, on_pairs, n_players + 2)[1:-1]
    return np.concatenate([[by_name[name] for name in PRIOR], by_player]) * spreads(n_players)


def size_covariance(kernel: Kernel) -> np.ndarray:
    """Between every two sizes, 0 to n."""
    correlation = np.exp(-kernel.size_decay * _size_distance(len(kernel.relevance)))
    return correlation * np.outer(kernel.amplitude, kernel.amplitude)


def _hump(n_players: int) -> np.ndarray:
    return 1 / 3 - np.linspace(-1, 1, n_players + 1) ** 2


def _size_distance(n_players: int) -> np.ndarray:
    # One more word changes a short text more than a long one.
    scale = np.log(np.arange(n_players + 1) / n_players + 0.09)
    return np.subtract.outer(scale, scale) ** 2


def _terms(kernel: Kernel, a: Features, b: Features) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    agreement = a.players @ (b.players * kernel.relevance).T
    by_size = size_covariance(kernel)[:, b.sizes][a.sizes]
    disagreement = kernel.relevance.sum() / 2 - 2 * agreement
    tilt = kernel.tilt * (np.add.outer(a.sizes, b.sizes) - len(kernel.relevance))
    return agreement, by_size, kernel.product * np.exp(tilt - kernel.product_decay * disagreement)


def _pair_traits(n_players: int) -> dict[str, np.ndarray]:
    left, right = all_pairs(n_players)
    return {
        "pair": np.ones(len(left)),
        "pair_first": left == 0,
        "pair_last": right > n_players,
        "pair_gap": np.log(np.minimum(right - left, 12)),
    }
