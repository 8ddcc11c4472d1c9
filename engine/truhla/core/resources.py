"""The data files of a package, read alike from a folder and from the page's archives."""

from pkgutil import get_data


def is_built_in(package: str) -> bool:
    return package.partition(".")[0] == "truhla"


def read_resource(package: str, name: str) -> bytes:
    """Raises an OSError if the package has no such file."""
    data = get_data(package, name)
    if data is None:
        raise FileNotFoundError(f"{package} has no {name}")
    return data
