"""Each tuned kernel, and its plain twin for small work, against brute force."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import truth

from gamelib import jit
from gamelib.engine.limits import progress
from gamelib.engine.tuned import cycles, octal, sequence, sparse, subtraction, wythoff
from gamelib.engine.tuned.octal import OctalSequence
from gamelib.engine.tuned.subtraction import SubtractionSequence
from gamelib.engine.warm import warm
from gamelib.errors import SearchLimit

seeded = settings(
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
codes = st.from_regex(r"[04]\.[0-7]{1,5}", fullmatch=True)


@st.composite
def axes(draw, size):
    start = draw(st.integers(0, size - 1))
    axis = range(start, draw(st.integers(start + 1, size)), draw(st.integers(1, 9)))
    return axis[::-1] if draw(st.booleans()) else axis


@pytest.fixture(params=["plain", "kernel", "kernel in tiny slices"])
def path(request, monkeypatch):
    if request.param == "plain":
        monkeypatch.setattr(OctalSequence, "_advance_sparsely", OctalSequence._advance_plainly)
        monkeypatch.setattr(subtraction, "PLAIN_WORK", 10**18)
        return
    pytest.importorskip("numba")
    monkeypatch.setattr(octal, "PLAIN_HEAPS", 0)
    monkeypatch.setattr(subtraction, "PLAIN_WORK", 0)
    monkeypatch.setattr(wythoff, "PLAIN_CELLS", 0)
    if "tiny" in request.param:
        for module in (octal, subtraction, wythoff):
            monkeypatch.setattr(module, "SLICE", 1500)


def octal_sequence(code, unequal=False):
    return OctalSequence(code, tuple(map(int, code.replace(".", ""))), unequal)


def first(size, values):
    return values.table("grundy", range(size)).tolist()


def plainly(code, size, unequal=False):
    """Values by the plain path, which looks at every split and proves no period."""
    values = octal_sequence(code, unequal)
    values._reallocate(size, values.values.dtype)
    while values.size < size:
        values._advance_plainly(size)
    return values.values.tolist()


@seeded
@given(code=codes, axis=axes(250))
def test_octal_tables_on_any_axis(path, code, axis):
    g = truth.octal_values(code, 250)
    values = octal_sequence(code)
    assert values.table("grundy", axis).tolist() == [g[n] for n in axis]
    assert values.table("outcome", axis).tolist() == [1 if g[n] else -1 for n in axis]
    assert first(250, values) == g


def test_grundys_game(path):
    assert first(700, octal_sequence("4.", True)) == truth.octal_values("4.", 700, unequal=True)


@pytest.mark.parametrize(
    ("code", "unequal", "size", "swap"),
    [
        ("0.16", False, 4000, 0),
        ("0.56", False, 4000, 0),
        ("0.376", False, 11000, 0),
        ("0.104", False, 4000, 1),
        ("0.127", False, 14000, 1),
        ("0.6", False, 30000, 0),
        ("4.", True, 25000, 0),
    ],
)
def test_sparse_spaces_give_the_same_values(monkeypatch, code, unequal, size, swap):
    pytest.importorskip("numba")  # only the kernel uses a sparse space
    monkeypatch.setattr(octal, "PLAIN_HEAPS", 0)
    values = octal_sequence(code, unequal)
    assert first(size, values) == plainly(code, size, unequal)
    space = values._resume[-1]
    assert space.rare_count > 0
    assert space.swap == swap


@seeded
@given(code=codes, unequal=st.booleans(), seed=st.integers(0, 10**6))
def test_any_mask_gives_the_same_values(monkeypatch, code, unequal, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(octal, "PLAIN_HEAPS", 0)
    monkeypatch.setattr(sparse, "_walsh", lambda c: -np.array([chance.randrange(999) for _ in c]))
    monkeypatch.setattr(sparse, "_RARITY", 1)
    code = "4." if unequal else code
    assert first(200, octal_sequence(code, unequal)) == truth.octal_values(code, 200, unequal)


def test_values_may_outgrow_their_type(path):
    code = "0.7" + "3" * 299
    values = octal_sequence(code)
    values.values = values.values.astype(np.uint8)
    assert first(400, values) == truth.octal_values(code, 400)
    assert values.values.max() > 255


amount_sets = st.one_of(
    st.sets(st.integers(1, 12)),
    st.sets(st.integers(1, 70), min_size=5),
    st.sets(st.integers(60, 200), min_size=12),
    st.sets(st.integers(1, 900) | st.just(10**30), max_size=6),
)


@seeded
@given(amounts=amount_sets, axis=axes(1500))
def test_subtraction_tables_on_any_axis(path, amounts, axis):
    g = truth.subtraction_values(amounts, 1500)
    values = SubtractionSequence("game", tuple(sorted(amounts)))
    assert first(1500, values) == g
    assert values.table("grundy", axis).tolist() == [g[n] for n in axis]
    assert values.table("outcome", axis).tolist() == [1 if g[n] else -1 for n in axis]


@pytest.mark.parametrize("most", [63, 64, 65, 255, 256, 300])
def test_taking_up_to_a_word_or_a_byte(path, most):
    values = SubtractionSequence("game", tuple(range(1, most + 1)))
    assert first(2000, values) == [n % (most + 1) for n in range(2000)]


def test_a_long_periodic_table_is_copied_correctly():
    table = SubtractionSequence("game", (2, 4, 7)).table("grundy", range(3, 1_000_000, 2))
    g = truth.subtraction_values((2, 4, 7), 11)
    assert table.tolist() == [g[n if n < 8 else 8 + (n - 8) % 3] for n in range(3, 1_000_000, 2)]


@seeded
@given(rows=axes(90), columns=axes(90))
def test_wythoff_tables_on_any_axes(path, rows, columns):
    table = wythoff.WythoffValues().table(rows, columns)
    assert table.tolist() == [[WYTHOFF[a][b] for b in columns] for a in rows]


WYTHOFF = truth.wythoff_values(90, 90)


@pytest.mark.parametrize("shape", [(1, 1), (1, 200), (700, 3), (5, 600), (70, 260)])
def test_narrow_wythoff_tables(path, shape):
    table = wythoff.WythoffValues().table(*map(range, shape))
    assert table.tolist() == truth.wythoff_values(*shape)


@seeded
@given(values=st.lists(st.sampled_from([0, 1, 256, 257]), min_size=1), window=st.integers(1, 4))
def test_repeats_are_whole_values_not_bytes(monkeypatch, values, window):
    monkeypatch.setattr(cycles, "_SHIFTS_AT_ONCE", 3)
    size = len(values)
    shifts = range(1, size - window + 1)
    expected = next((p for p in shifts if values[-window - p : -p] == values[-window:]), None)
    assert cycles.last_repeat(np.array(values, np.uint16), window) == expected


def test_an_interrupt_leaves_the_values_usable(monkeypatch):
    pytest.importorskip("numba")  # it interrupts the kernel
    monkeypatch.setattr(octal, "PLAIN_HEAPS", 0)
    monkeypatch.setattr(octal, "SLICE", 20_000)
    values, fill, calls = octal_sequence("0.16"), sparse.fill, []

    def interrupted(*arguments):
        calls.append(fill(*arguments))
        if len(calls) % 5 == 0:
            raise KeyboardInterrupt
        return calls[-1]

    monkeypatch.setattr(sparse, "fill", interrupted)
    interrupts = 0
    while values.size < 3000:
        try:
            values.reach(2999)
        except KeyboardInterrupt:
            interrupts += 1
    assert interrupts > 5
    assert first(3000, values) == plainly("0.16", 3000)


def test_long_work_reports_between_slices(monkeypatch):
    monkeypatch.setattr(octal, "PLAIN_HEAPS", 0)
    values, work = octal_sequence("0.6"), [0]
    monkeypatch.setattr(octal, "SLICE", 10**5)
    monkeypatch.setattr(progress.Progress, "update", lambda bar, done: work.append(values.work))
    values.reach(10_000)
    assert len(work) > 20
    assert np.diff(work).max() < 2 * 10**5


def test_threads_share_one_sequence(monkeypatch):
    monkeypatch.setattr(octal, "PLAIN_HEAPS", 0)
    monkeypatch.setattr(octal, "SLICE", 50_000)
    values, expected = octal_sequence("0.6"), plainly("0.6", 6000)
    sizes = random.Random(1).sample(range(1, 6000), 40)
    with ThreadPoolExecutor(8) as pool:
        tables = list(pool.map(lambda size: first(size, values), sizes))
    assert tables == [expected[:size] for size in sizes]


def test_a_far_heap_with_no_period_is_refused(monkeypatch):
    monkeypatch.setattr(sequence, "PATIENCE", 10**6)
    with pytest.raises(SearchLimit, match="out of reach"):
        octal_sequence("0.6").reach(10**18)


def test_warm_compiles_every_kernel():
    pytest.importorskip("numba")
    warm()
    kernels = sparse.fill, subtraction._fill_by_stamps, subtraction._fill_by_windows, wythoff._fill
    assert all(jit.dispatchers[kernel.__wrapped__].targetoptions["nogil"] for kernel in kernels)
