"""Where the `anotado` command starts."""

import gc

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Importing and parsing make many objects and few cycles, so Python's default of 700 mostly wastes time.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    from bot.cli import app

    try:
        app.main()
    finally:
        gc.freeze()  # spares the last collection, at exit


if __name__ == "__main__":
    main()
