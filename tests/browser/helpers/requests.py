"""A page's requests: holding them back, and letting them finish before its clock jumps."""

# The page gives a request 8 seconds, so a shorter jump than this ends none that is under way.
LONG_JUMP_MS = 5000

COUNT_REQUESTS = """{
  const send = fetch;
  window.requestsOut = 0;
  window.fetch = (...asked) => {
    requestsOut++;
    return send(...asked).finally(() => requestsOut--);
  };
}"""


def hold_back(page, path):
    """The requests to that path, which wait until the test sends them on."""
    held = []
    page.route(f"**/{path}", lambda route: held.append(route))
    return held


def await_replies(page):
    page.wait_for_function("() => !window.requestsOut", polling=20)


def finish_requests_before_jumps(context):
    """Or a reply that a busy machine has not yet sent would count as lost."""
    context.add_init_script(COUNT_REQUESTS)
    jump = context.clock.fast_forward

    def jump_when_quiet(ms):
        if ms >= LONG_JUMP_MS:
            for page in context.pages:
                await_replies(page)
        jump(ms)

    context.clock.fast_forward = jump_when_quiet
