# Runs a command with numba set to a class of processors. Its cache otherwise goes by the exact
# model, and a Docker image is rarely run on the one that built it.
if grep -qw avx2 /proc/cpuinfo; then
    export NUMBA_CPU_NAME=x86-64-v3 NUMBA_CPU_FEATURES=
else
    export NUMBA_CPU_NAME=generic
fi
exec "$@"
