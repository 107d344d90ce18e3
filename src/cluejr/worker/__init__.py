"""The host that is a Web Worker: Pyodide, `postMessage` and IndexedDB.

Its JavaScript half is `web/src/host/site/`. The two pass each other only text, numbers and bytes,
so all of this also runs, and is tested, on an ordinary Python.
"""
