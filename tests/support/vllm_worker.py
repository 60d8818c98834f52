"""The far side of `servers.run_on_vllm`: replaces pickled jobs with their outcomes."""

import pickle
import sys
import time
from pathlib import Path

from cbeval.backends.vllm import VllmBackend
from cbeval.errors import CbevalError


def work(settings, batches):
    backend = VllmBackend(**settings)
    for batch in batches:
        start = time.process_time()
        try:
            results = dict(backend.run(batch))
        except CbevalError as error:
            results = error
        yield results, time.process_time() - start, backend.statistics()


if __name__ == "__main__":
    job = Path(sys.argv[1])
    job.write_bytes(pickle.dumps([list(work(*own)) for own in pickle.loads(job.read_bytes())]))
