import os

from hypothesis import settings

# The commands that tests start speak English, whatever this computer speaks.
os.environ["LANGUAGE"] = "en"

# Seeded, so that a failure repeats; no deadline, so that a busy machine cannot cause one.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
