// Arrays in the GPU's memory. They last until the program ends.
#pragma once

#include "failure.cuh"

#include <vector>

template <class T> T *deviceZeros(size_t count) {
    T *array;
    cudaError_t result = cudaMalloc(&array, count * sizeof(T));
    if (result == cudaErrorMemoryAllocation) {
        fail("the GPU has no room for " + std::to_string(count * sizeof(T) >> 20) +
             " MB more; ask for a smaller BUFFER");
    }
    check(result);
    check(cudaMemset(array, 0, count * sizeof(T)));
    return array;
}

template <class T> T *toDevice(const std::vector<T> &host) {
    T *array = deviceZeros<T>(host.size());
    check(cudaMemcpy(array, host.data(), host.size() * sizeof(T), cudaMemcpyHostToDevice));
    return array;
}

template <class T> std::vector<T> toHost(const T *array, size_t count) {
    std::vector<T> host(count);
    check(cudaMemcpy(host.data(), array, count * sizeof(T), cudaMemcpyDeviceToHost));
    return host;
}
