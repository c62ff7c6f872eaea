# CMake reads this after each project() of llama-cpp-python's build.
# The package forces llama.cpp's command-line helpers on, and only a plain variable overrides that.
set(LLAMA_BUILD_COMMON OFF)
# The arithmetic is all in ggml. Optimizing the rest fully would only lengthen the build.
if(PROJECT_NAME STREQUAL "ggml")
  set(CMAKE_CXX_FLAGS_RELEASE "-O3 -DNDEBUG")
else()
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
endif()
