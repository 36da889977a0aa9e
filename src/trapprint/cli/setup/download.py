"""A script that puts conda-forge's Pango in a folder. It runs with py-rattler, and no trapprint.

Its arguments are a folder to work in, and the one where `work/pango` will be moved to.
"""

import asyncio
import os
import sys
from pathlib import Path

CHANNEL = "conda-forge"
# The second has the headers too, and is for a system that has no package of the libraries alone.
PACKAGES = ("libpango >=1.50,<2", "pango >=1.50,<2")
MOST_SECONDS = 900  # for one file, so that a stalled download ends
NO_BUILD = 3  # an exit status


async def download(work: Path, final: Path) -> int:
    import rattler
    from rattler.exceptions import SolverError
    from rattler.networking import RetryMiddleware

    client = rattler.Client([RetryMiddleware()], timeout=MOST_SECONDS)
    gateway = rattler.Gateway(work / "index", client=client)
    system = rattler.VirtualPackage.detect()
    for package in PACKAGES:
        try:
            records = await rattler.solve([CHANNEL], [package], gateway, virtual_packages=system)
        except SolverError as error:
            print(error, file=sys.stderr)
            continue
        megabytes = sum(record.size or 0 for record in records) / 1e6
        print(f"Downloading Pango and its parts: {megabytes:.0f} MB.", flush=True)
        await rattler.install(
            records,
            work / "pango",
            cache_dir=work / "packages",
            alternative_target_prefix=final,
            execute_link_scripts=False,
            client=client,
            show_progress=False,
        )
        return 0
    return NO_BUILD


if __name__ == "__main__":
    # At once, so that rattler's threads are not left running while Python takes itself apart.
    os._exit(asyncio.run(download(*map(Path, sys.argv[1:]))))
