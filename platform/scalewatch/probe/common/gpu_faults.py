"""The usual failures of a GPU, in plain words. They come from any library or command, so only their text tells them."""

import re

NO_DRIVER = (
    "There is no NVIDIA driver. Install one, and in a container give it the GPU, as with --gpus all. "
    'To measure on the CPU, set cluster.device = "cpu".'
)
_ADVICE = {
    r"Out of memory allocating|cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY|out_of_memory": (
        "The GPU ran out of memory. See with nvidia-smi what else holds it, lower size, or use smaller chunks or "
        "fewer workers per GPU."
    ),
    r"(Failure finding|failed to load)\W+libnvrtc": (
        "CuPy cannot compile kernels, as NVRTC is missing. Install cupy-cuda12x[ctk] or cupy-cuda13x[ctk], which "
        "bring it."
    ),
    r"cudaErrorInsufficientDriver|cudaErrorUnsupportedPtxVersion|CUDA_ERROR_UNSUPPORTED_PTX_VERSION": (
        "The NVIDIA driver is missing, or too old for CuPy's CUDA. Install the CuPy for the CUDA version that "
        "nvidia-smi shows, or update the driver."
    ),
    r"cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU": (
        "CuPy's CUDA version does not support this GPU. An older GPU needs cupy-cuda12x, and a newer one a newer CuPy."
    ),
    r"cudaErrorSystemDriverMismatch|cudaErrorCompatNotSupportedOnDevice": (
        "The NVIDIA driver's libraries do not match its kernel module. Reboot after a driver's update, and take any "
        "cuda-compat folder out of LD_LIBRARY_PATH."
    ),
    r"cudaErrorDevicesUnavailable": "Another process holds the GPU for itself. See which with nvidia-smi.",
    r"cudaErrorNoDevice": (
        'CUDA finds no usable GPU. Check CUDA_VISIBLE_DEVICES. To measure on the CPU, set cluster.device = "cpu".'
    ),
}


def advice_on(error: str) -> str | None:
    return next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, error)), None)
