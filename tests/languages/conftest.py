def pytest_addoption(parser):
    parser.addoption("--whole-corpus", action="store_true", help="read every real file, not a spread")
