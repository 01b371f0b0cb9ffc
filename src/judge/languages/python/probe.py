import sys

print(sys.executable)
print('.'.join(map(str, sys.version_info[:3])))
print('.'.join(map(str, getattr(sys, 'pypy_version_info', ())[:3])))
