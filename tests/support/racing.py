from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(action, arguments):
    """Call `action` with each argument, each on a thread of its own, all released together."""
    arguments = list(arguments)
    starting_line = Barrier(len(arguments))

    def run(argument):
        starting_line.wait()
        return action(argument)

    with ThreadPoolExecutor(len(arguments)) as threads:
        return list(threads.map(run, arguments))


def statuses(responses):
    return sorted(response.status_code for response in responses)
