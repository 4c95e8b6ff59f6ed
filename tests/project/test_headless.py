"""The session that the window tests run in."""

import re
import subprocess

from programs import ROOT


def test_the_bus_starts_none_of_the_desktops_other_services():
    names = subprocess.check_output(
        [ROOT / "build-aux" / "headless", "gdbus", "call", "--session",
         "--dest", "org.freedesktop.DBus", "--object-path", "/org/freedesktop/DBus",
         "--method", "org.freedesktop.DBus.ListActivatableNames"], text=True)
    assert set(re.findall("'(.*?)'", names)) == {
        "org.freedesktop.DBus", "org.a11y.Bus", "ca.desrt.dconf"}
