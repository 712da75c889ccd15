import os
from pathlib import Path

from balcao.channels.rasa_patch import leave_tensorflow_out

if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin after each small product
    leave_tensorflow_out(Path("config.yml"))

    from balcao.channels.server import main

    main()
