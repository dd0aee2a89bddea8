from fractions import Fraction

from tests.arithmetic.step_cases import CASES

WORK_OUT = """async (cases) => {
  const main = document.querySelector("script[type=module]").src;
  const { Working } = await import(new URL("cards/working.js", main));
  return cases.map(({ cards, taps, typed = [] }) => {
    const working = new Working(cards);
    let last;
    for (const [from, sign, to] of taps?.split(" ") ?? []) {
      working.tap(Number(from));
      working.sign = sign;
      last = working.tap(Number(to));
    }
    for (const line of typed) working.write(line);
    const left = working.places.filter(Boolean).map((value) => value.join("/"));
    return { lines: working.lines, left, refused: last === "zero" };
  });
}"""


def test_the_page_takes_the_same_steps_as_the_checker(open_page):
    for case, got in zip(CASES, open_page().evaluate(WORK_OUT, CASES), strict=True):
        assert got["lines"] == case["lines"]
        assert [str(value) for value in sorted(map(Fraction, got["left"]))] == case["left"]
        assert got["refused"] == ("refused" in case)
