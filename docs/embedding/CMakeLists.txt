cmake_minimum_required(VERSION 3.16)
project(Gallery LANGUAGES CXX)

find_package(Troupe 0.1 REQUIRED)

add_executable(gallery gallery.cpp)
target_link_libraries(gallery PRIVATE Troupe::Troupe)
