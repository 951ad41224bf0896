# The manual, which is both compiled into the studio for Help and installed as files. Paths are kept, so links hold.
file(GLOB_RECURSE TROUPE_MANUAL_TEXTS CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     docs/*.md docs/*.py docs/*.cpp docs/*.trp docs/*.txt)
list(APPEND TROUPE_MANUAL_TEXTS README.md LICENSE)
file(GLOB_RECURSE TROUPE_MANUAL_PICTURES CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     docs/*.jpg docs/*.png resources/start/*.jpg)
