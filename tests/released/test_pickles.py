"""Whatever a release could pickle still loads, and works as it did. Its wording may change."""

import json
import pickle
from zipfile import ZipFile

from released import uses
from released.stored import each_entry


@each_entry("results.json")
def test_a_stored_result_loads_and_works(release, key, promised):
    use = getattr(uses, key.partition("/")[0])
    with ZipFile(release / "pickles.zip") as archive:
        result = pickle.loads(archive.read(key))
    assert json.loads(json.dumps(use(result))) == promised
    stored_again = pickle.loads(pickle.dumps(result))
    assert json.loads(json.dumps(use(stored_again))) == promised
