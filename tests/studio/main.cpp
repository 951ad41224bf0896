#include "app/studio/window/film/film_worker.h"
#include "tests/editors/support.h"

int main(int argc, char** argv) {
    if (troupe::isFilmWorker(argc, argv)) {
        return troupe::runFilmWorker(argc, argv);
    }
    testing::InitGoogleMock(&argc, argv);
    testing::AddGlobalTestEnvironment(new troupe::test::QtEnvironment);
    return RUN_ALL_TESTS();
}
