from market_nlg.errors import InputError


def test_another_interface_can_put_its_own_words_in_place_of_an_option():
    error = InputError("a--b.csv: the dates could be either; pass --date-order, or --split 2024-01-02=1:1")
    assert error.options == ["date-order", "split"]
    assert error.worded({"date-order": "Dates"}).endswith("; pass Dates, or --split 2024-01-02=1:1")
