"""For `pip install .`: has CMake build the Python module. It needs what scripts/build installs."""

import os
import re
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class CMakeBuild(build_ext):
    def build_extension(self, ext: Extension) -> None:
        folder = Path(self.get_ext_fullpath(ext.name)).resolve().parent
        options = [f"-DPython_EXECUTABLE={sys.executable}", f"-DSKERRY_PYTHON_FOLDER={folder}"]
        subprocess.run(["cmake", "-S", str(ROOT), "-B", self.build_temp, *options], check=True)
        target = ["--target", "python_module", "--parallel", str(os.cpu_count() or 1)]
        subprocess.run(["cmake", "--build", self.build_temp, *target], check=True)


setup(
    version=re.findall(r'kVersion = "(.*)"', (ROOT / "lib/core/version.hpp").read_text())[0],
    ext_modules=[Extension("skerry._core", [])],
    cmdclass={"build_ext": CMakeBuild},
)
