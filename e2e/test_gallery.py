"""The tool that takes the screenshots."""

import subprocess
import sys

from sitegen.sources import ROOT


def test_the_gallery_shoots_a_table_its_set_up_and_its_rules(site, tmp_path):
    asked = ["gallery", "ludo", "--sizes", "phone", "--shots", "table", "setup", "rules"]
    command = [sys.executable, "dev.py", *asked, "--site", site, "--out", tmp_path]
    said = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert "Console error" not in said
    assert {it.stem for it in tmp_path.iterdir()} == {
        "ludo-phone",
        "ludo-setup-phone",
        "ludo-rules-phone",
        "sheet-phone-1",
    }
