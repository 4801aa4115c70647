"""The scripts by which Chinese and Japanese are told from English, and from each other."""

import re


def count_han_and_kana(text: str) -> tuple[int, int]:
    return len(re.findall("[\u4e00-\u9fff]", text)), len(re.findall("[\u3041-\u30fa]", text))
