#pragma once

// All of the interface by which a program embeds the engine. See docs/embedding.md.

#include <troupe/run.h>
#include <troupe/scenario.h>
#include <troupe/scene.h>
