cmake_minimum_required(VERSION 3.16)
project(embed LANGUAGES CXX)

find_package(skerry 0.1 REQUIRED)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE skerry::skerry)
