from importlib.resources import files

from support import TestCase

from serpiente import _native


def public_names(namespace):
    return {name for name in namespace if not name.startswith("_")}


class TypesTest(TestCase):
    def test_the_installed_package_is_typed(self):
        self.assertTrue((files("serpiente") / "py.typed").is_file())

    def test_the_stub_names_just_what_the_extension_has(self):
        stub = {}
        text = (files("serpiente") / "_native.pyi").read_text()
        exec(f"from __future__ import annotations\n{text}", stub)  # noqa: S102
        declared = public_names(stub["__annotations__"]) | {"plan"}
        for name, value in stub.items():
            if isinstance(value, type) and value.__module__ == "builtins":
                declared.add(name)
                real = vars(getattr(_native, name))
                self.assertEqual(public_names(vars(value)), public_names(real), name)
        self.assertEqual(declared, public_names(vars(_native)))
