#!/usr/bin/env bash
# The GPU trainer compiles without a warning, reads the built-in network, and names bad input. None of this needs a GPU.
set -euo pipefail

if ! command -v nvcc >/dev/null; then
    echo "gpu-trainer: skipped, since there is no nvcc"
    exit 0
fi
fail() { echo "gpu-trainer: $*" >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

nvcc -O3 -std=c++17 -arch=sm_90 -Werror all-warnings -Xcompiler -Wall,-Wextra,-Werror \
    impl/lab/src/main/cuda/distil.cu -o "$work/distil"
cp impl/src/main/resources/io/github/plyglass/impl/neural/plyglass.net "$work/built-in.net"
cd "$work"

input=$'PLYFAMS\1'
refuses() {
    local words=$1 status=0
    shift
    printf %s "$input" >input
    ./distil "$@" <input 2>message || status=$?
    [[ $status == 1 && $(<message) == "error: "*"$words"* ]] || fail "distil $* gave status $status and: $(<message)"
}

refuses 'too few arguments' teacher out 60
refuses "'--form=x' is no option" --form=x teacher out 60 300000 256:8
refuses "SECONDS is a number from 1 to 10000000, not '1h'" teacher out 1h 300000 256:8
refuses 'BUFFER is a whole number from 262144' teacher out 60 1000 256:8
refuses "a SHAPE is WIDTH:ZONES" teacher out 60 300000 1024
refuses "WIDTH is a multiple of 128, not '300'" teacher out 60 300000 300:8
refuses "ZONES is 8 or 16, not '4'" teacher out 60 300000 256:4
refuses "RATE is a number from 0 to 1, not '0,001'" teacher out 60 300000 256:8:0.5:0,001

refuses 'teacher cannot be read: No such file' teacher out 60 300000 256:8
refuses 'built-in.net is not the large network of Stockfish 17.1' built-in.net out 60 300000 256:8
printf '\x20\x2f\xf3\x7ahash\0\0\0\0hashCOMPRESSED_LEB128\0\x10\0\0\1\2\3' >short.nnue
refuses 'short.nnue is cut short' short.nnue out 60 300000 256:8

head -c 100000 built-in.net >short.net
{ head -c -4 built-in.net; printf 'none'; } >damaged.net
refuses 'short.nnue is not a Plyglass network' --from=short.nnue teacher out 60 300000 1024:16
refuses 'built-in.net is not a network that distil wrote in the shape 256:8' --from=built-in.net teacher out 60 300000 256:8
refuses 'short.net is cut short' --from=short.net teacher out 60 300000 1024:16
refuses 'damaged.net is damaged' --from=damaged.net teacher out 60 300000 1024:16

# The input is looked at only once the network has been accepted.
input='' refuses 'there is no input' --from=built-in.net teacher out 60 300000 1024:16
input='1. e4 e5 2. Nf3' refuses 'the input is not from' teacher out 60 300000 256:8
[ ! -e out ] || fail "a refused run made its folder"
echo "ok: the GPU trainer compiles, and names bad input"
