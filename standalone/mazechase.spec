# PyInstaller's recipe. Run it with `python -m standalone`, which first draws the icon.
import sys
from importlib.metadata import distribution, version

from PyInstaller.utils.hooks import copy_metadata

from standalone import contents

analysis = Analysis(
    [str(contents.ROOT / "standalone" / "launcher.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    excludes=list(contents.EXCLUDED),
    # The metadata holds the game's version and the libraries' licences.
    datas=contents.data_files() + copy_metadata("mazechase", recursive=True),
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(entry[0])]
files.append(("arcade/VERSION", str(distribution("arcade").locate_file("arcade/VERSION")), "DATA"))
code = PYZ(analysis.pure)
icon = str(contents.ICON) if sys.platform in ("win32", "darwin") else None


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# A Windows program either always has a console or never has one, so there it takes two.
programs = [program("mazechase", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Play Mazechase", console=False))
folder = COLLECT(*programs, files, name=contents.FOLDER.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Mazechase.app",
        icon=icon,
        version=version("mazechase"),
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.games"},
    )
