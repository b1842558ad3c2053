# Words that are not labels when they fill a label cell. The keys are explained in ../en/labels.yaml.
none: [无, 無, 没有, 沒有, 无原因, 無原因, 均不适用, 均不適用]
not_coded: [未编码, 未編碼, 待编码, 待編碼, 未分类, 未分類, —, ——]
"yes": [是, 是的, 对, 属于, 有, √]
"no": [否, 不是, 不, 不对, 不属于, ×]
