"""Where things are, as Meson tells the tests of this folder."""

import os
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_ROOT"])
BUILD = Path(os.environ["BUILD_ROOT"])
CLI = os.environ["GRIDSMITH_CLI"]
EDITOR = os.environ["GRIDSMITH"]  # Empty in a build without it.


def run(*command, status=0, stream="stdout", cwd=None, input=None, **environment):
    """What a command prints. It must end with this status."""
    done = subprocess.run(command, cwd=cwd, input=input, env={**os.environ, **environment},
                          capture_output=True, text=True)
    if done.returncode != status:
        raise AssertionError(f"{command}: status {done.returncode}\n{done.stdout}{done.stderr}")
    return getattr(done, stream)
