from pathlib import Path

from balcao.channels.rasa_patch import leave_tensorflow_out

if __name__ == "__main__":
    leave_tensorflow_out(Path("config.yml"))

    from balcao.channels.server import main

    main()
