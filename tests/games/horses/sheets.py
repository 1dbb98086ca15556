"""A small `horses.csv`, and ways to hand it to the check."""

import io
import zipfile

from ranchtable.games import check_upload

SHEET = """\
name,kind,price,terrain,jumping,dressage,western,racing,driving,trophies,symbol
Möhrchen,horse,3,green,2,0,0,0,1,0,heart
Bella,horse,5,red,0,3,0,0,0,1,clover
Süße,foal,2,silver,0,0,1,0,0,0,sun
Max,expert,8,brown,3,0,0,3,0,2,apple
""" + "".join(f"Pony {number},horse,2,beige,0,0,0,1,0,0,feather\n" for number in range(10))


def checked(data, name="horses.csv"):
    return check_upload(name, data.encode() if isinstance(data, str) else data)


def cards(data):
    return checked(data).accepted()["horses"]


def problems(data, name="horses.csv", language="en"):
    report = checked(data, name)
    assert report.pack is None
    return [problem.render(language) for problem in report.problems]


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()
