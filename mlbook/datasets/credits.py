"""Who made each data set, and on what terms it is here."""

_CC_BY = "<https://creativecommons.org/licenses/by/4.0/>"
_UCI = (
    "UCI Machine Learning Repository, by way of scikit-learn. CC BY 4.0 assumed (UCI's policy): "
    f"{_CC_BY}"
)
_SECOM = (
    "SECOM: Michael McCann and Adrian Johnston (2008), UCI Machine Learning Repository, "
    f"doi:10.24432/C54305. CC BY 4.0, as others report: {_CC_BY}"
)

CREDITS = {
    "breast_cancer": (
        "Wisconsin diagnostic breast cancer data: William H. Wolberg, W. Nick Street and "
        f"Olvi L. Mangasarian (1995). {_UCI}"
    ),
    "camera": "Photograph by Lav Varshney, by way of scikit-image. CC0.",
    "digits": f"Handwritten digits: E. Alpaydin and C. Kaynak (1998). {_UCI}",
    "hanley_mcneil_1982": (
        "Ratings of 109 CT images: J. A. Hanley and B. J. McNeil (1982), Radiology 143, 29–36, "
        "Table I. Ten published counts, as others quote them, expanded to one row an image."
    ),
    "iris": f"Iris flowers: measured by Edgar Anderson, published by R. A. Fisher (1936). {_UCI}",
    "penguins": (
        "Palmer penguins: Kristen Gorman and Palmer Station LTER; packaged by Allison Horst, "
        "Alison Hill and Kristen Gorman. CC0."
    ),
    "secom": _SECOM,
    "secom_summary": f"Computed for this book (missing values set to column means) from {_SECOM}",
    "wine": f"Wines of three cultivars: M. Forina and others, PARVUS. {_UCI}",
}
